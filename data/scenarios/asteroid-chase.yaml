name: Asteroid chase
rules: d6-1e
range: medium
ships:
  - id: falcon
    ship: millennium-falcon
    name: Falcon
    side: Rebels
    player: true
    crew:
      - {name: Han, piloting: 3D+1, stations: [pilot, navigator]}
      - {name: Chewie, shields: 5D, stations: [shields, repair]}
      - {name: Luke, gunnery: 4D+1, stations: [Quad lasers]}
    orders: {move: close, target: tie, shots: {Quad lasers: 1}}
  - id: tie
    ship: tie-fighter
    side: Empire
    crew:
      - {name: Pilot, piloting: 2D, gunnery: 4D, stations: [pilot, Lasers]}
    orders: {move: flee, shots: {}}
notes: |
  The Falcon chases one TIE. A short fight to learn on.
  To make the rocks count, type :hazard Asteroids piloting 15 4D
