rules: momentum
name: Gannet raider
precision: 4
speed: 5
sensors: 3
move: 3
hit_points: 28
weapons:
  - {name: Lance, stat: 4, multiplier: 3}
shticks:
  - {name: Ambush, roll: gunnery, dice: 3, uses: 1}
crew:
  - {name: Pilot, stations: [pilot, sensors], piloting: 3, sensors: 1}
  - {name: Gunner, stations: [guns, engineering], gunnery: 3, engineering: 1}
notes: Quick, and built around one heavy gun. Our own design.
