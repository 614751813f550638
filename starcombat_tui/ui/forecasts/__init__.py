"""The pages that fill in as a forecast is played."""
