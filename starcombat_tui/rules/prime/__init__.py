"""D6 Prime: dogfights on hexes, with dice that count successes."""
