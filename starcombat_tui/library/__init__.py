"""Finding and reading the files that people write: ships and scenarios."""
