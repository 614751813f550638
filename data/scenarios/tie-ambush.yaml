name: TIE ambush
rules: d6-1e
range: long
ships:
  - id: falcon
    ship: millennium-falcon
    name: Falcon
    side: Rebels
    player: true
    crew:
      - {name: Han, piloting: 6D, astrogation: 5D, stations: [pilot, navigator]}
      - {name: Chewie, gunnery: 5D, shields: 5D, repair: 5D, stations: [shields, repair, Missiles]}
      - {name: Luke, gunnery: 5D, stations: [Quad lasers]}
      - {name: Leia, gunnery: 5D, stations: [Quad lasers]}
  - {id: tie, ship: tie-fighter, name: TIE, count: 4, side: Empire}
notes: |
  The Falcon against four TIE fighters.
  The players can fight it out, or have Han try a hasty jump.
