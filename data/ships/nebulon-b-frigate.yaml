name: Nebulon-B frigate
scale: capital
space: 4
maneuverability: 1D
hull: 3D+2
shields: 2D
hyperdrive: x2
crew:
  - {name: Pilot, piloting: 3D+2, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Shield operator, shields: 3D, repair: 4D, stations: [shields, repair]}
  - {name: Turbolaser crew, gunnery: 4D+1, stations: [Turbolasers]}
  - {name: Laser crew, gunnery: 4D+1, stations: [Lasers]}
  - {name: Tractor crew, gunnery: 4D+1, stations: [Tractor beams]}
weapons:
  - {name: Turbolasers, count: 12, fire_control: 3D, damage: 4D, arcs: {front: 6, left: 3, right: 3}, range: 3-15/35/75}
  - {name: Lasers, scale: starfighter, count: 12, fire_control: 2D, damage: 2D, arcs: {front: 6, left: 2, right: 2, back: 2}, range: 1-3/12/25}
  - {name: Tractor beams, kind: tractor, count: 2, fire_control: 2D, damage: 4D, arc: front, range: 1-5/15/30}
notes: A convoy escort, with light guns for fighters. Second-edition figures.
