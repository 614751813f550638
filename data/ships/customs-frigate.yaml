name: Customs frigate
scale: starfighter
speed: 4D
maneuverability: 1D
hull: 5D
shields: 3D
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 4D, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Shield operator, shields: 4D, repair: 4D, stations: [shields, repair]}
  - {name: Gunner 1, gunnery: 4D, stations: [Lasers]}
  - {name: Gunner 2, gunnery: 4D, stations: [Lasers]}
  - {name: Gunner 3, gunnery: 4D, stations: [Lasers]}
  - {name: Gunner 4, gunnery: 4D, stations: [Lasers]}
  - {name: Torpedo gunner, gunnery: 4D, stations: [Torpedoes]}
weapons:
  - {name: Lasers, count: 4, fire_control: 2D, damage: 5D, arc: front, range: 1-3/12/25}
  - {name: Torpedoes, kind: torpedo, fire_control: 2D, damage: 9D, arc: front, range: 1/3/7}
notes: A patrol ship that stops and searches freighters.
