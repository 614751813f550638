name: TIE bomber
scale: starfighter
speed: 3D
space: 6
maneuverability: 0D
hull: 4D+1
shields: none
hyperdrive: none
crew:
  - {name: Pilot, piloting: 4D, gunnery: 5D, repair: 4D, stations: [pilot, repair, Lasers, Missiles]}
weapons:
  - {name: Lasers, fire_control: 2D, damage: 3D, arc: front, range: 1-3/12/25}
  - {name: Missiles, kind: torpedo, fire_control: 3D, damage: 9D, ammo: 16, arc: front, range: 1/3/7}
notes: Dangerous at short range, and slow to get there.
