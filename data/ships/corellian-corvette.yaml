name: Corellian corvette
scale: capital
space: 6
maneuverability: 2D
hull: 4D
shields: 2D
hyperdrive: x2
crew:
  - {name: Pilot, piloting: 3D+2, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Shield operator, shields: 3D, repair: 4D, stations: [shields, repair]}
  - {name: Turbolaser crew, gunnery: 4D+1, stations: [Turbolasers]}
weapons:
  - {name: Turbolasers, count: 6, fire_control: 3D, damage: 4D+2, arcs: {front: 3, left: 1, right: 1, back: 1}, range: 3-15/35/75}
notes: A small capital ship that runs blockades. Second-edition figures.
