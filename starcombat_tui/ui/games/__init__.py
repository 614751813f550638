"""The screens of each rule set, and those that several share."""
