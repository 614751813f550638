name: Imperial Star Destroyer
scale: capital
space: 6
maneuverability: 1D
hull: 7D
shields: 3D
hyperdrive: x2
crew:
  - {name: Pilot, piloting: 5D+1, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Shield operator, shields: 4D+1, repair: 4D, stations: [shields, repair]}
  - {name: Turbolaser crew, gunnery: 4D+2, stations: [Turbolasers]}
  - {name: Ion crew, gunnery: 4D+2, stations: [Ion cannons]}
  - {name: Tractor crew, gunnery: 4D+2, stations: [Tractor beams]}
weapons:
  - {name: Turbolasers, count: 60, fire_control: 4D, damage: 5D, arcs: {front: 20, left: 20, right: 20}, range: 3-15/35/75}
  - {name: Ion cannons, kind: ion, count: 60, fire_control: 2D+2, damage: 3D, arcs: {front: 20, left: 15, right: 15, back: 10}, range: 1-10/25/50}
  - {name: Tractor beams, kind: tractor, count: 10, fire_control: 4D, damage: 6D, arcs: {front: 6, left: 2, right: 2}, range: 1-5/15/30}
notes: The Empire's ship of the line. Second-edition figures.
