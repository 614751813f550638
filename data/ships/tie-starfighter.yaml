name: TIE starfighter
scale: starfighter
speed: 4D
maneuverability: 2D
hull: 2D
shields: none
hyperdrive: none
weapons:
  - {name: Laser, fire_control: 2D, damage: 3D, arc: front, range: 1-3/12/25}
notes: The early TIE, slower and more lightly armed than the TIE/ln.
