name: TIE/fc
scale: starfighter
speed: 4D
maneuverability: 3D
hull: 2D
shields: none
hyperdrive: none
weapons:
  - {name: Laser, fire_control: 2D, damage: 2D+2, arc: front, range: 1-3/12/25}
notes: A TIE that spots for the big guns.
