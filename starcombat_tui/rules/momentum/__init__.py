"""Momentum: vector movement on hexes, with pools of d10 and a round of ten phases."""
