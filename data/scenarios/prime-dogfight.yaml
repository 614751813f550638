name: Prime dogfight
rules: d6-prime
map:
  size: 40x30
  hexes:
    difficult: [2018+2, 2609+1]
  obstacles: [2018, 2119, 2609]
ships:
  - id: red
    ship: x-wing
    name: Red
    count: 2
    side: Rebels
    player: true
    at: "1316"
    facing: NE
    crew:
      - name: Pilot
        piloting: 5D
        gunnery: 5D
        shields: 4D
        force_points: 1
        character_points: 6
        stations: [pilot, shields, Lasers, Torpedoes]
      - {name: Astromech, astrogation: 4D, repair: 7D, stations: [navigator, repair]}
  - {id: tie, ship: tie-fighter, name: TIE, count: 3, side: Empire, at: "2813", facing: SW}
notes: |
  D6 Prime on hexes: two X-wings, three TIEs.
  The rocks are obstacles, and the rubble around them is difficult terrain.
