"""What the players may see of a fight, as data. Their display and their report read nothing else."""
