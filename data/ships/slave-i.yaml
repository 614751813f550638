name: Slave I
scale: starfighter
space: 7
maneuverability: 1D
hull: 4D+2
shields: 2D+2
hyperdrive: x1
crew:
  - {name: Pilot, piloting: 7D, gunnery: 8D, shields: 6D, astrogation: 4D, repair: 4D, stations: [pilot, shields, navigator, repair, Blasters, Missiles, Ion cannon, Tractor beam]}
weapons:
  - {name: Blasters, fire_control: 2D+2, damage: 5D, arc: front, range: 1-3/12/25}
  - {name: Missiles, kind: torpedo, fire_control: 3D, damage: 4D, arc: front, range: 1/3/7}
  - {name: Ion cannon, kind: ion, fire_control: 2D, damage: 5D+2, arc: front, range: 1-3/7/15}
  - {name: Tractor beam, kind: tractor, fire_control: 2D, damage: 5D, arc: front, range: 1-5/15/30}
notes: A bounty hunter's ship, made for taking others alive. Second-edition figures.
