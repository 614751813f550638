"""The players' display. It reads nothing but the players' view."""
