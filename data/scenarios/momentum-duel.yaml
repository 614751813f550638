name: Momentum duel
rules: momentum
map: {size: 40x30}
ships:
  - {id: lantern, ship: lantern-cutter, name: Lantern, side: Wardens, player: true, at: "1217", momentum: 1 NE}
  - {id: gannet, ship: gannet-raider, name: Gannet, side: Raiders, at: "2812", momentum: 1 SW}
notes: |
  Vector movement: a cutter meets a raider.
  Every move adds to the drift. The map has no obstacles, so it can be shifted.
