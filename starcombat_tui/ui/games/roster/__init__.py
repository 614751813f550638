"""What the screens of the rule sets with sides share."""
