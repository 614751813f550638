name: Battle tank
rules: platoon
type: armour
tech: 0
skills: {Direct Fire: 4, Armour: 3, Movement: 2, Observation: 1}
stunts: [Highly trained]
aspects: [Sixty tonnes of noise]
