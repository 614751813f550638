"""The hex map, and the screens and keys that the games on hexes share."""
