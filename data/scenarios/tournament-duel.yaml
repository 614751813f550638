name: Tournament duel
rules: tournament
lists: practice
charts: [invented]
players:
  - name: Blue
    units:
      - name: Kestrel
        size: 3
        bpv: 150
        weapons: phaser-1 A, photon B-D, phaser-1 1-6, phaser-3 7-8
      - {name: Blue shuttle, id: shuttle, size: 6, bpv: 2, weapons: phaser-3 1, known: admin shuttle}
  - name: Red
    units:
      - name: Marauder
        size: 3
        bpv: 145
        weapons: arc lance A-B, hellbore C, phaser-1 1-4, gatling 5, phaser-3 6-7
      - {name: Drone 1, known: drone, really: type I}
      - {name: Drone 2, known: type I, really: type I}
notes: |
  Moderate volleys from practice lists of dice.
  Press f to declare Kestrel's fire, and Enter to take its numbers.
