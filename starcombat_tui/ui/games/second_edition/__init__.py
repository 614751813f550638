"""The screens of the second edition."""
