name: Smugglers' run
notes: |
  An adventure of three scenes, with a ready-made crew.
  The Second Chance carries forty crates of vaccine to a blockaded moon, and the papers say pump parts.
party:
  ships:
    - id: second-chance
      name: Second Chance
      ship:
        name: Refitted light freighter
        speed: 3D
        space: 6
        maneuverability: 1D
        hull: 5D
        shields: 2D
        hyperdrive: x1
        weapons:
          - {name: Lasers, count: 2, fire_control: 2D, damage: 5D, arc: turret, range: 1-3/12/25}
      notes: Half paid for. The hold has a false floor.
    - {id: gadfly, name: Gadfly, ship: y-wing}
  characters:
    - name: Ressa
      ship: second-chance
      stations: [pilot, navigator]
      dexterity: 3D+1
      knowledge: 2D+1
      mechanical: 3D+2
      perception: 3D
      strength: 3D
      technical: 2D+2
      piloting: 5D+2
      astrogation: 4D+2
      skills: {con: 4D, bargain: 4D}
      force_points: 1
      character_points: 5
      notes: The captain. She owes money in three systems.
    - name: Dorn
      ship: second-chance
      stations: [Lasers]
      dexterity: 3D+2
      knowledge: 2D
      mechanical: 3D
      perception: 2D+2
      strength: 4D
      technical: 2D+2
      gunnery: 5D
      skills: {brawling: 5D}
      force_points: 1
      character_points: 5
      notes: A navy gunner, until he missed on purpose.
    - name: Ilo
      ship: second-chance
      stations: [Lasers]
      dexterity: 3D
      knowledge: 3D+2
      mechanical: 2D+2
      perception: 4D
      strength: 2D+1
      technical: 2D+1
      gunnery: 4D
      skills: {con: 5D+2, bureaucracy: 5D}
      force_points: 1
      character_points: 5
      notes: Forged the papers, and is proud of them.
    - name: Pell
      ship: second-chance
      stations: [shields, repair]
      dexterity: 2D+1
      knowledge: 3D
      mechanical: 3D
      perception: 2D+2
      strength: 3D
      technical: 4D
      shields: 4D+2
      repair: 6D
      skills: {medicine: 5D}
      force_points: 1
      character_points: 5
      notes: The engineer. Has family on the moon.
    - name: Kade
      ship: gadfly
      stations: [pilot, shields, navigator, repair, Lasers, Torpedoes, Ion cannon]
      dexterity: 3D
      knowledge: 2D
      mechanical: 4D
      perception: 3D
      strength: 3D
      technical: 3D
      piloting: 5D+1
      gunnery: 5D
      force_points: 1
      character_points: 5
      notes: The hired escort, who has not asked what is in the crates.
scenes:
  - name: The customs stop
    range: long
    ships:
      - {party: all, side: Smugglers}
      - {id: patrol, ship: tie-starfighter, name: Patrol, count: 2, side: Empire}
    notes: |
      Two patrol fighters order the ship to stop for a search.
      Ilo can try to talk them out of it: type :check Ilo con 20. If that fails, the crew must fight or jump.
  - name: Pirates in the belt
    range: medium
    ships:
      - {party: all, side: Smugglers}
      - {id: pirate, ship: z-95-headhunter, name: Pirate, count: 4, side: Pirates}
    notes: |
      Someone at the port sold the route, and pirates wait among the rocks.
      To make the rocks count, type :hazard Asteroids piloting 10 3D
  - name: The blockade
    range: long
    ships:
      - {party: all, side: Smugglers}
      - {id: picket, ship: tie-interceptor, name: Picket, side: Empire}
      - {id: tie, ship: tie-fighter, name: TIE, count: 2, side: Empire}
    notes: |
      Three fighters stand between the crew and the moon.
      If the freighter is still flying when they are beaten, the vaccine gets through.
