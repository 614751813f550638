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
    settings: {character_points: true}
    ships:
      - {party: all, side: Smugglers}
      - {id: patrol, ship: tie-starfighter, name: Patrol, count: 2, side: Empire, tactics: {aim: spread}}
    goals:
      - {side: Smugglers, text: Last until the jump is plotted, survive: 4}
      - {side: Smugglers, text: Or talk your way past}
    cues:
      1: Two fighters slide out of the planet's shadow. "Freighter, cut your engines and prepare to be searched."
      3: The patrol leader stops giving orders, and starts reading your hull number to somebody else.
    notes: |
      Two patrol fighters order the ship to stop for a search.
      Ilo can try to talk them out of it: pick Ilo, press z, and choose con against difficult.
      If it comes to shooting, the nav computer needs four rounds.
  - name: Pirates in the belt
    range: medium
    settings: {character_points: true}
    ships:
      - {party: all, side: Smugglers}
      - {id: pirate, ship: z-95-headhunter, name: Pirate, count: 4, side: Pirates, tactics: {character: pirate, prize: second-chance}}
    hazards:
      - {name: Asteroids, skill: piloting, difficulty: 10, damage: 3D}
    goals:
      - {side: Smugglers, text: Get through the belt, survive: 8}
      - {side: Pirates, text: Take the cargo, stop: [second-chance], secret: true}
    cues:
      1: Rocks the size of houses tumble past. Four of them light their engines.
      2: '"Forty crates, was it? Drop them, and you can keep the ship."'
    notes: |
      Someone at the port sold the route, and pirates wait among the rocks.
      Ressa can lure one of them into an asteroid: press ! and then l.
  - name: The blockade
    range: long
    settings: {character_points: true}
    ships:
      - {party: all, side: Smugglers}
      - {id: picket, ship: tie-interceptor, name: Picket, side: Empire, tactics: ace}
      - {id: tie, ship: tie-fighter, name: TIE, count: 2, side: Empire, tactics: fanatic}
    goals:
      - {side: Smugglers, text: Reach the moon, survive: 7}
      - {side: Empire, text: Stop the freighter, stop: [second-chance]}
    cues:
      1: The moon is a grey crescent, with one town's lights on its night side. Three sparks rise to meet you.
      3: A tired voice on an old frequency. "If that is the medicine, the pad is lit. Please hurry."
      7: Air begins to whistle over the hull.
    notes: |
      Three fighters stand between the crew and the moon.
      They will not follow into the atmosphere. If the freighter lasts seven rounds, the vaccine gets through.
