name: Z-95 Headhunter
scale: starfighter
speed: 3D+2
space: 7
maneuverability: 1D
hull: 4D
shields: 1D
hyperdrive: none
crew:
  - {name: Pilot, piloting: 3D+2, gunnery: 3D+2, shields: 3D+1, repair: 4D, stations: [pilot, shields, repair, Blasters, Missiles]}
weapons:
  - {name: Blasters, fire_control: 1D, damage: 3D, arc: front, range: 1-5/10/17}
  - {name: Missiles, kind: torpedo, fire_control: 1D, damage: 7D, ammo: 12, arc: front, range: 1/3/7}
notes: An old fighter, flown by militias and pirates.
