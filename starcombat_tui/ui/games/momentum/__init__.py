"""The screens of Momentum: the start of a round, a phase, and a drift."""
