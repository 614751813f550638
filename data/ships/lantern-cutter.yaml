rules: momentum
name: Lantern cutter
precision: 5
speed: 4
sensors: 5
move: 2
hit_points: 30
weapons:
  - {name: Coilgun, stat: 5, multiplier: 2}
shticks:
  - {name: Overburn, move: 2, uses: 2}
crew:
  - {name: Helm, stations: [pilot], speed: 5, piloting: 4}
  - name: Gunner
    stations: [guns, sensors]
    gunnery: 3
    sensors: 2
    shticks: [{name: Steady hand, roll: gunnery, dice: 2, uses: 1, per: round}]
  - {name: Engineer, stations: [engineering], stat: 4, engineering: 2}
notes: A patrol boat for a small crew. Our own design.
