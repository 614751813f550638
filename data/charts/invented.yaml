# A pattern for typing in the charts of a game that you own. This weapon and its figures are invented.
charts:
  - name: arc lance
    dice: d6
    ranges:
      # The damage for each roll, from 1 up:
      - {range: 0-1, damage: [14, 13, 11, 10, 8, 7]}
      - {range: 2-4, damage: [11, 9, 8, 6, 5, 3]}
      # Or the rolls that hit, and the damage of a hit:
      - {range: 5-9, hit: 1-4, damage: 5}
      - {range: 10-18, hit: 1-2, damage: 3}
