name: TIE/rc
scale: starfighter
speed: 5D
maneuverability: 2D+2
hull: 2D
shields: none
hyperdrive: none
weapons:
  - {name: Laser, fire_control: 2D, damage: 2D+2, arc: front, range: 1-3/12/25}
notes: A TIE for reconnaissance.
