name: sensor sweep
skill: sensors
difficulty: moderate
success:
  - contacts SHIP
notes: You are told which enemies are hidden. Describe them, or reveal them.
