name: Air defence jet
rules: platoon
type: aircraft
tech: 0
skills: {Anti-air: 4, Movement: 3, Armour: 2, Signals: 1}
stunts: [Interceptor]
aspects: [Five minutes' notice]
