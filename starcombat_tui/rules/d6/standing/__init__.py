"""What the two editions that are played with no map share: orders that stand from round to round."""
