name: Rifle squad
rules: platoon
type: infantry
tech: 0
skills: {Direct Fire: 3, Armour: 2, Observation: 2, Camouflage: 1, Hand-to-Hand: 1, Movement: 1}
aspects: [Steady under fire]
