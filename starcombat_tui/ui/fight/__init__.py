"""The page of a fight, whatever its rules: the frame, the cursor, the keys, the `:` line and the palette."""
