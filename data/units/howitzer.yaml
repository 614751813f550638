name: Howitzer
rules: platoon
type: artillery
tech: 0
skills: {Indirect Fire: 3, Camouflage: 2, Armour: 1}
stunts: [Scatterable mines]
aspects: [Barrels running hot]
