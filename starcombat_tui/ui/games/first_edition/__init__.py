"""The screens of the first edition: one for each segment, and the roster that they share."""
