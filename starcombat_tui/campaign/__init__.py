"""What lasts from one fight to the next: characters, their party, and adventures of scenes."""
