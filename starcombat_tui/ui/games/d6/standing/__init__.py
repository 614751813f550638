"""The screens that the two editions with no map share."""
