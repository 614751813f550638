"""Putting the players' view on their phones, from the app."""
