"""Setting up a first-edition fight from the keyboard."""
