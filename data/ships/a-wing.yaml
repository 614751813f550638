name: A-wing
scale: starfighter
speed: 6D
space: 12
maneuverability: 4D
hull: 2D+2
shields: 1D
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 5D, gunnery: 4D+2, shields: 3D+1, astrogation: 4D, repair: 4D, stations: [pilot, shields, navigator, repair, Lasers]}
weapons:
  - {name: Lasers, fire_control: 3D, damage: 5D, arc: front, range: 1-3/12/25}
notes: Outruns everything here, and survives very little.
