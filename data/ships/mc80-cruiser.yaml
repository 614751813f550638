name: MC80 cruiser
scale: capital
space: 6
maneuverability: 2D
hull: 6D
shields: 3D
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 5D+2, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Shield operator, shields: 5D, repair: 4D, stations: [shields, repair]}
  - {name: Turbolaser crew, gunnery: 5D, stations: [Turbolasers]}
  - {name: Ion crew, gunnery: 5D, stations: [Ion cannons]}
  - {name: Tractor crew, gunnery: 5D, stations: [Tractor beams]}
weapons:
  - {name: Turbolasers, count: 48, fire_control: 2D, damage: 4D, arcs: {front: 12, left: 12, right: 12, back: 12}, range: 3-15/35/75}
  - {name: Ion cannons, kind: ion, count: 20, fire_control: 3D, damage: 3D, arcs: {front: 8, left: 4, right: 4, back: 4}, range: 1-10/25/50}
  - {name: Tractor beams, kind: tractor, count: 6, fire_control: 2D+2, damage: 4D, arcs: {front: 4, left: 1, right: 1}, range: 1-5/15/30}
notes: The Mon Calamari star cruiser. Second-edition figures.
