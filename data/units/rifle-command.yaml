name: Rifle command
rules: platoon
type: infantry
tech: 1
leader: true
skills: {Command: 3, Direct Fire: 2, Movement: 2, Armour: 1, Observation: 1, Signals: 1}
stunts: [Battlefield genius, Highly trained]
aspects: [Leads from the front, Knows every name]
