name: Y-wing
scale: starfighter
speed: 3D+2
space: 7
maneuverability: 2D
hull: 4D+1
shields: 1D
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 4D+2, gunnery: 4D+1, shields: 3D, stations: [pilot, shields, Lasers, Torpedoes]}
  - {name: Gunner, gunnery: 4D+1, stations: [Ion cannon]}
  - {name: Astromech, astrogation: 4D, repair: 7D, stations: [navigator, repair]}
weapons:
  - {name: Lasers, fire_control: 2D, damage: 5D, arc: front, range: 1-3/12/25}
  - {name: Torpedoes, kind: torpedo, fire_control: 2D, damage: 9D, ammo: 8, arc: front, range: 1/3/7}
  - {name: Ion cannon, kind: ion, fire_control: 1D, damage: 4D, arc: turret, range: 1/3/7}
notes: A tough two-seat bomber. The core book gives its ion cannon 3D; this is the Sourcebook's 4D.
