name: Kestrel Ridge
zones:
  - {name: Orchard, centre: [0, 0], aspects: [Trees], neighbours: [Farm, Road]}
  - {name: Farm, centre: [1, 0], aspects: [Walls], neighbours: [Pines, Fields]}
  - {name: Pines, centre: [2, 0], altitude: 1, aspects: [Dense], neighbours: [Slope], passes: {Crag: 2}}
  - {name: Crag, centre: [3, 0], altitude: 3, aspects: [Bare], passes: {Ridge: 1}}
  - {name: Road, centre: [0, 1], neighbours: [Fields, Marsh, Ford]}
  - {name: Fields, centre: [1, 1], aspects: [Open], neighbours: [Slope, Ford]}
  - {name: Slope, centre: [2, 1], altitude: 1, aspects: [Scree], neighbours: [Gully], passes: {Ridge: 1}}
  - {name: Ridge, centre: [3, 1], altitude: 2, aspects: [Bunkers], neighbours: [Saddle]}
  - {name: Marsh, centre: [0, 2], aspects: [Mud], passes: {Ford: 1}}
  - {name: Ford, centre: [1, 2], aspects: [Water], passes: {Gully: 1}}
  - {name: Gully, centre: [2, 2], aspects: [Scrub], neighbours: [Saddle]}
  - {name: Saddle, centre: [3, 2], altitude: 1}
notes: Farmland rises eastward to a fortified ridge. The slope is the short way up, and the gully the covered one.
