"""Showing, editing and importing the sheets of the library."""
