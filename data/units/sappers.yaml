name: Sappers
rules: platoon
type: infantry
tech: 1
skills: {Hand-to-Hand: 3, Armour: 2, Direct Fire: 2, Movement: 1, Observation: 1, Specialist: 1}
stunts: [Engineer]
aspects: [A charge for everything]
