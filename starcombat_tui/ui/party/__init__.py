"""The party screen: ships and people as they stand, and what the GM does to them between fights."""
