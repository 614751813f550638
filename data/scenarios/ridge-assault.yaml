name: Ridge assault
rules: platoon
map: kestrel-ridge
defender: Militia
objective: Ridge
turns: 8
aspects: [Morning mist]
units:
  - {id: osei, unit: rifle-command, name: Lt Osei, side: Marines, player: true, platoon: Foot, zone: Orchard}
  - {id: rifles, unit: rifle-squad, name: Rifles, count: 2, side: Marines, player: true, platoon: Foot}
  - {id: sappers, unit: sappers, side: Marines, player: true, platoon: Foot}
  - {id: varga, unit: command-tank, name: Sgt Varga, side: Marines, player: true, platoon: Tanks, zone: Road}
  - {id: tank, unit: battle-tank, name: Tank, side: Marines, player: true, platoon: Tanks}
  - {id: hawk, unit: strike-jet, name: Hawk, side: Marines, player: true, platoon: Tanks}
  - {id: warden, unit: militia-command, name: Warden, side: Militia, platoon: Garrison, zone: Ridge}
  - {id: levy, unit: militia-squad, name: Levy, count: 2, side: Militia, platoon: Garrison, zone: Slope}
  - {id: missiles, unit: missile-team, name: Missiles, side: Militia, platoon: Garrison}
  - {id: gunner, unit: battery-command, name: Gun chief, side: Militia, platoon: Guns, zone: card, prepared: [Fields, Farm]}
  - {id: howitzer, unit: howitzer, side: Militia, platoon: Guns, zone: card 2}
notes: |
  Marines, tanks and a jet against militia and guns.
  The Marines must be alone on the Ridge when turn 8 ends.
