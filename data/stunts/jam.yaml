name: jamming
skill: sensors
difficulty: moderate
success:
  - modifier TARGET gunnery -1D jammed for 2 rounds
notes: Static floods the target's sights. Its gunnery loses 1D, this round and the next.
