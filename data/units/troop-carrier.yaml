name: Troop carrier
rules: platoon
type: armour
tech: 1
skills: {Movement: 4, Armour: 3, Direct Fire: 2, Anti-air: 1}
stunts: [Infantry carrier, Cavalry]
aspects: [Room for one more]
