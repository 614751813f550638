name: TIE Advanced x1
scale: starfighter
space: 10
maneuverability: 1D+1
hull: 3D
shields: 1D+1
hyperdrive: x4
crew:
  - {name: Pilot, piloting: 6D, gunnery: 5D, shields: 4D, astrogation: 4D, repair: 4D, stations: [pilot, shields, navigator, repair, Lasers]}
weapons:
  - {name: Lasers, fire_control: 2D, damage: 6D, arc: front, range: 1-3/12/25}
notes: A prototype with shields and a hyperdrive. Second-edition figures.
