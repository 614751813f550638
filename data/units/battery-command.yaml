name: Battery command
rules: platoon
type: artillery
tech: 0
leader: true
skills: {Indirect Fire: 3, Command: 2, Armour: 1}
stunts: [Logistics genius, Prepared positions]
aspects: [Surveyed every field, Slow and exact]
