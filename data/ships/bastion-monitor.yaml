rules: momentum
name: Bastion monitor
precision: 3
speed: 3
sensors: 6
move: 1
hit_points: 70
weapons:
  - {name: Mass driver, stat: 4, multiplier: 4}
  - {name: Flak, stat: 7, multiplier: 1}
shticks:
  - {name: Spare hands, roll: repair, dice: 2}
  - {name: Chaff, note: The next scan of this ship shows three., uses: 2}
crew:
  - {name: Helm, stations: [pilot], piloting: 2}
  - {name: Chief gunner, stations: [guns], gunnery: 4}
  - {name: Flak gunner, stations: [guns], gunnery: 2}
  - {name: Lookout, stations: [sensors], sensors: 3}
  - {name: Engineer, stations: [engineering], stat: 4, engineering: 3}
notes: A fort that can be moved, slowly. Our own design.
