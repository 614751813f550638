name: X-wing
scale: starfighter
speed: 4D
space: 8
maneuverability: 3D
hull: 4D
shields: 1D
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 5D, gunnery: 4D+2, shields: 3D, stations: [pilot, shields, Lasers, Torpedoes]}
  - {name: Astromech, astrogation: 4D, repair: 7D, stations: [navigator, repair]}
weapons:
  - {name: Lasers, fire_control: 3D, damage: 6D, arc: front, range: 1-3/12/25}
  - {name: Torpedoes, kind: torpedo, fire_control: 2D, damage: 9D, ammo: 6, arc: front, range: 1/3/7}
notes: The Alliance's all-round fighter.
