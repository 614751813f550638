"""What the games on hexes share: the geometry, the chart, and placing ships on it."""
