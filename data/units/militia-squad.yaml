name: Militia squad
rules: platoon
type: infantry
tech: 1
skills: {Camouflage: 3, Armour: 2, Direct Fire: 2, Hand-to-Hand: 1, Observation: 1, Veteran: 1}
stunts: [Guerrilla tactics]
aspects: [This is our valley]
