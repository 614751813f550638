name: Stock light freighter
scale: starfighter
speed: 2D
space: 4
maneuverability: 0D
hull: 4D
shields: none
hyperdrive: x2
crew:
  - {name: Pilot, piloting: 4D, astrogation: 4D, stations: [pilot, navigator]}
  - {name: Co-pilot, piloting: 4D, gunnery: 4D, repair: 4D, stations: [pilot, repair, Laser]}
weapons:
  - {name: Laser, fire_control: 2D, damage: 4D, arc: turret, range: 1-3/12/25}
notes: The ship that most crews start with, before they modify it.
