name: Lambda shuttle
scale: starfighter
space: 5
maneuverability: 1D
hull: 4D
shields: 1D+2
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 5D, gunnery: 5D, shields: 4D, astrogation: 4D, repair: 4D, stations: [pilot, shields, navigator, repair, Blasters, Lasers]}
weapons:
  - {name: Blasters, count: 3, fire_control: 2D, damage: 4D, arcs: {front: 2, back: 1}, range: 1-3/12/25}
  - {name: Lasers, fire_control: 3D+1, damage: 4D, arc: front, range: 1-3/12/25}
notes: The Empire's armed shuttle. Second-edition figures.
