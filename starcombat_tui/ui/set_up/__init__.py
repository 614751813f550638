"""Setting up a fight from the keyboard. Each rule set has a subclass of the page in its own `set_up`."""
