"""Star Wars D6, second edition (Revised and Expanded), played with no map."""
