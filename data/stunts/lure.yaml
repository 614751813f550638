name: lure
skill: piloting
against: piloting
success:
  - hit TARGET HAZARD the hazard
failure:
  - hit SHIP HAZARD the hazard
notes: The pilot leads a pursuer into a hazard. Whoever flies worse takes its damage, or 4D if the fight has none.
