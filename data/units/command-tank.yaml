name: Command tank
rules: platoon
type: armour
tech: 0
leader: true
skills: {Armour: 4, Direct Fire: 3, Movement: 2, Command: 1}
stunts: [Tactical genius, Wireless]
aspects: [Head out of the hatch, A forest of aerials]
