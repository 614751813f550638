name: TIE/gt
scale: starfighter
speed: 2D
maneuverability: 1D
hull: 2D
shields: none
hyperdrive: none
weapons:
  - {name: Laser, fire_control: 2D, damage: 2D+2, arc: front, range: 1-3/12/25}
  - {name: Missiles, kind: torpedo, fire_control: 1D, damage: 8D, arc: front, range: 1/3/7}
notes: A TIE for ground attack.
