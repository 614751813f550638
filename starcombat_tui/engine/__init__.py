"""What every rule set shares: rolls, prompts, commands, the log and the loop that runs the phases."""
