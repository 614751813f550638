name: Tannery Bridge
zones:
  - {name: Mill, centre: [0, 0], altitude: 1, aspects: [Lofts], neighbours: [Weir, Market]}
  - {name: Weir, centre: [1, 0], aspects: [Spray], passes: {Tannery: 2}}
  - {name: Tannery, centre: [2, 0], altitude: 1, aspects: [Vats], neighbours: [Chapel, Square]}
  - {name: Chapel, centre: [3, 0], altitude: 2, aspects: [Tower], neighbours: [Square, Depot]}
  - {name: Market, centre: [0, 1], aspects: [Stalls], neighbours: [Bridge, Meadow]}
  - {name: Bridge, centre: [1, 1], aspects: [Narrow], neighbours: [Square]}
  - {name: Square, centre: [2, 1], aspects: [Rubble], neighbours: [Depot, Wharf]}
  - {name: Depot, centre: [3, 1], aspects: [Fuel]}
  - {name: Meadow, centre: [0, 2], aspects: [Open], neighbours: [Shoals]}
  - {name: Shoals, centre: [1, 2], altitude: -1, aspects: [Water], passes: {Wharf: 1}}
  - {name: Wharf, centre: [2, 2], aspects: [Crates], neighbours: [Depot]}
notes: A river town with one good crossing and two bad ones.
