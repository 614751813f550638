"""Ships that fly themselves: what they are told to want, and how that becomes orders."""
