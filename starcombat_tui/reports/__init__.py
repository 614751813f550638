"""A fight's report in Markdown, for the GM or for the players."""
