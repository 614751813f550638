"""Star Wars D6, first edition: starship combat. One file a phase, and one for each rule that phases share."""
