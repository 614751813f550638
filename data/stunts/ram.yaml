name: ramming
skill: piloting
against: piloting
short_range: true
success:
  - hit TARGET HULL the collision
  - hit SHIP TARGET-HULL the collision
notes: At short range. If the pilot connects, each ship takes the other's hull as damage. A capital ship takes none from a fighter.
