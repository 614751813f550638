name: Ghtroc 720
scale: starfighter
space: 3
maneuverability: 1D
hull: 3D+2
shields: 1D
hyperdrive: x2
weapons:
  - {name: Laser, fire_control: 1D+2, damage: 4D, arc: front, range: 1-3/12/25}
notes: A roomy, slow light freighter. Second-edition figures.
