rules: momentum
name: Dray hauler
precision: 3
speed: 3
sensors: 3
move: 1
hit_points: 40
shticks:
  - {name: Dump cargo, move: 3, uses: 1}
crew:
  - {name: Master, stations: [pilot, sensors], piloting: 2, sensors: 1}
  - {name: Mate, stations: [engineering], stat: 4, engineering: 2}
notes: Unarmed, and so something to escort or to catch. Our own design.
