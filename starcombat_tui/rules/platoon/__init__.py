"""Diaspora's platoon combat: infantry, armour, artillery and aircraft on a map of zones."""
