name: TIE fighter
scale: starfighter
speed: 5D
space: 10
maneuverability: 2D
hull: 2D
shields: none
hyperdrive: none
crew:
  - {name: Pilot, piloting: 4D+1, gunnery: 4D, repair: 4D, stations: [pilot, repair, Lasers]}
weapons:
  - {name: Lasers, fire_control: 2D, damage: 5D, arc: front, range: 1-3/12/25}
notes: The TIE/ln. Fast, fragile, and never alone.
