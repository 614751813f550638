"""What the D6 rule sets share: the ship's sheet, its crew and weapons, and scale."""
