name: Millennium Falcon
scale: starfighter
speed: 4D
space: 8
maneuverability: 1D
hull: 6D
shields: 3D
hyperdrive: x1/2
crew:
  - {name: Pilot, piloting: 6D, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Co-pilot, gunnery: 5D, shields: 5D, repair: 4D, stations: [shields, repair, Missiles]}
  - {name: Top gunner, gunnery: 5D, stations: [Quad lasers]}
  - {name: Belly gunner, gunnery: 5D, stations: [Quad lasers]}
weapons:
  - {name: Quad lasers, count: 2, fire_control: 3D, damage: 6D, arc: turret, range: 1-3/12/25}
  - {name: Missiles, kind: torpedo, fire_control: 3D, damage: 9D, arc: front, range: 1/3/7}
notes: The crew's skills are our own figures. The core book gives the missiles 10D; this is the Sourcebook's 9D.
