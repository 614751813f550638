"""The pages outside a fight, and the ways into one."""
