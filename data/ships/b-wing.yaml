name: B-wing
scale: starfighter
speed: 3D
space: 6
maneuverability: 1D+1
hull: 3D
shields: 2D
hyperdrive: x2
crew:
  - {name: Pilot, piloting: 5D, gunnery: 4D+2, shields: 3D+1, astrogation: 4D, repair: 4D, stations: [pilot, shields, navigator, repair, Laser, Ion cannons, Torpedoes, Auto-blasters]}
weapons:
  - {name: Laser, fire_control: 1D, damage: 7D, arc: front, range: 1-3/12/25}
  - {name: Ion cannons, kind: ion, fire_control: 4D, damage: 4D, arc: front, range: 1-3/7/15}
  - {name: Torpedoes, kind: torpedo, fire_control: 3D, damage: 9D, ammo: 16, arc: front, range: 1/3/7}
  - {name: Auto-blasters, fire_control: 2D, damage: 3D, arc: front, range: 1-8/25/40}
notes: Slow, with a weapon for every job.
