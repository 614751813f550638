name: Rocket truck
rules: platoon
type: artillery
tech: 1
skills: {Indirect Fire: 3, Movement: 2, Signals: 1}
stunts: [Shoot and scoot, Zone effects]
aspects: [A trail of smoke]
