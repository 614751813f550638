name: TIE interceptor
scale: starfighter
speed: 5D+2
space: 11
maneuverability: 3D+2
hull: 3D
shields: none
hyperdrive: none
crew:
  - {name: Pilot, piloting: 5D, gunnery: 4D+2, repair: 4D, stations: [pilot, repair, Lasers]}
weapons:
  - {name: Lasers, fire_control: 3D, damage: 6D, arc: front, range: 1-3/12/25}
notes: A match for an X-wing in all but shields.
