"""What the rule sets with sides share: who is in the fight, hiding and arriving, alliances, and its end."""
