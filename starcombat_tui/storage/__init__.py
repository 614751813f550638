"""Encounter files and the user's folders."""
