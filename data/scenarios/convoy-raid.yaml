name: Convoy raid
rules: d6-2e
distance: 24
settings: {least_to_freeze: 2}
ships:
  - id: red
    ship: x-wing
    name: Red
    side: Rebels
    player: true
    crew:
      - name: Tarn
        piloting: 6D
        gunnery: 5D+2
        shields: 4D
        perception: 3D+1
        strength: 3D
        character_points: 5
        force_points: 1
        stations: [pilot, shields, Lasers, Torpedoes]
      - {name: Astromech, astrogation: 4D, repair: 7D, stations: [navigator, repair]}
    orders: {target: tie}
  - id: gold
    ship: y-wing
    name: Gold
    side: Rebels
    player: true
    crew:
      - {name: Issa, piloting: 5D+2, gunnery: 5D, perception: 3D, strength: 2D+2, character_points: 5, stations: [pilot, Lasers, Torpedoes]}
      - {name: Brom, gunnery: 5D, shields: 4D, strength: 3D+2, character_points: 5, stations: [shields, Ion cannon]}
    orders: {target: hauler}
  - {id: grey, ship: y-wing, name: Grey, count: 2, side: Rebels, tactics: ace, orders: {target: hauler-3}}
  - {id: hauler, ship: stock-light-freighter, name: Hauler, count: 3, side: Empire, orders: {move: hold}}
  - {id: tie, ship: tie-fighter, name: TIE, count: 2, side: Empire, tactics: {character: patrol, guard: [hauler]}}
  - {id: warden, ship: corellian-corvette, name: Warden, side: Empire, distance: 110, tactics: warship}
goals:
  - {side: Rebels, text: Stop two haulers, stop: [hauler], at_least: 2, within: 4}
cues:
  1: Three haulers hang in line, plotting their jump. Far off, a corvette turns toward you.
  3: The haulers' hyperdrives begin to glow. You have moments left.
notes: |
  Second edition: stop the haulers before they jump, under a corvette's guns.
  The haulers need four rounds to plot their route. One that is dead in space counts as stopped.
