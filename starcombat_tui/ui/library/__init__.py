"""The ship library on screen: finding, editing and importing ships."""
