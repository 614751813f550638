"""The screens of D6 Prime: one for each phase."""
