rules: momentum
name: Midge skiff
precision: 6
speed: 7
sensors: 2
move: 3
hit_points: 10
weapons:
  - {name: Needler, stat: 4, multiplier: 1}
shticks:
  - {name: Tiny, roll: dodge, dice: 1}
crew:
  - {name: Pilot, stations: [pilot, guns, sensors], piloting: 3, gunnery: 2}
notes: One seat. Every action spent flying is a shot not taken. Our own design.
