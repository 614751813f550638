name: Scout car
rules: platoon
type: armour
tech: 1
skills: {Movement: 4, Observation: 3, Signals: 2, Direct Fire: 1}
stunts: [Agile, Scout]
aspects: [Thin skin and a fast reverse]
