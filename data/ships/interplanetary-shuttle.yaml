name: Interplanetary shuttle
scale: starfighter
speed: 2D+2
maneuverability: 0D
hull: 5D
shields: 1D
hyperdrive: none
weapons:
  - {name: Laser, fire_control: 2D, damage: 4D, arc: front, range: 1-3/12/25}
notes: Carries passengers within one system.
