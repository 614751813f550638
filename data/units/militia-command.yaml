name: Militia command
rules: platoon
type: infantry
tech: 0
leader: true
skills: {Command: 3, Armour: 2, Observation: 2, Camouflage: 1, Direct Fire: 1, Signals: 1}
stunts: [Battlefield genius]
aspects: [Will not give ground, Old grudges]
