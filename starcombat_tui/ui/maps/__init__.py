"""Drawing maps, for the GM and for the players alike."""
