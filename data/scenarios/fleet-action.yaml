name: Fleet action
rules: d6-1e
range: long
ships:
  - {id: red, ship: x-wing, name: Red, count: 4, side: Rebels, player: true, orders: {target: alpha}}
  - {id: gold, ship: y-wing, name: Gold, count: 4, side: Rebels, orders: {target: picket}}
  - {id: green, ship: a-wing, name: Green, count: 4, side: Rebels, orders: {target: beta}}
  - id: liberty
    ship: mc80-cruiser
    name: Liberty
    side: Rebels
    orders: {target: avenger, shots: {Turbolasers: 1, Ion cannons: 1}}
  - {id: runner, ship: corellian-corvette, name: Runner, side: Rebels, orders: {target: picket, escort: liberty}}
  - id: avenger
    ship: imperial-star-destroyer
    name: Avenger
    side: Empire
    orders: {target: liberty, shots: {Turbolasers: 1, Ion cannons: 1}}
  - id: picket
    ship: nebulon-b-frigate
    name: Picket
    side: Empire
    orders:
      target: runner
      shots:
        - {weapon: Turbolasers}
        - {weapon: Lasers, target: gold}
  - {id: alpha, ship: tie-fighter, name: Alpha, count: 6, side: Empire, orders: {target: red}}
  - {id: beta, ship: tie-fighter, name: Beta, count: 6, side: Empire, orders: {target: green}}
  - {id: gamma, ship: tie-interceptor, name: Gamma, count: 4, side: Empire, orders: {target: gold}}
notes: |
  Four capital ships and 28 fighters.
  The players fly Red squadron. The tractor crews hold their fire until ordered.
