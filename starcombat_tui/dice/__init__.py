"""Die codes, exact odds and seeded dice."""
