name: Missile team
rules: platoon
type: infantry
tech: 1
skills: {Direct Fire: 3, Anti-air: 2, Camouflage: 2, Armour: 1, Movement: 1, Observation: 1}
stunts: [Long range]
aspects: [One good shot]
