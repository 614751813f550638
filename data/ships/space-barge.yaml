name: Space barge
scale: starfighter
speed: 1D
maneuverability: 0D
hull: 3D
shields: none
hyperdrive: none
notes: Unarmed cargo, for someone else to protect.
