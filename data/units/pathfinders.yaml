name: Pathfinders
rules: platoon
type: infantry
tech: 2
skills: {Observation: 3, Camouflage: 2, Movement: 2, Direct Fire: 1, Hand-to-Hand: 1, Signals: 1}
stunts: [Scout, Special forces]
aspects: [Never seen twice]
