name: Lift gunship
rules: platoon
type: aircraft
tech: 1
skills: {Movement: 4, Direct Fire: 3, Observation: 2, Armour: 1}
stunts: [VTOL, Infantry carrier]
aspects: [Heard long before it is seen]
