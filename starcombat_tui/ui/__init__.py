"""The app: one Textual screen, on which pages of plain lines are drawn."""
