name: Mortar team
rules: platoon
type: infantry
tech: 1
skills: {Indirect Fire: 3, Camouflage: 2, Signals: 2, Armour: 1, Direct Fire: 1, Movement: 1}
stunts: [Wireless]
aspects: [Heavy packs]
