"""The screens that the D6 rule sets share."""
