name: Strike jet
rules: platoon
type: aircraft
tech: 0
skills: {Direct Fire: 4, Movement: 3, Armour: 2, Observation: 1}
stunts: [Zone effects]
aspects: [In low and fast]
