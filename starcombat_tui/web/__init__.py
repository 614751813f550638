"""The players' view as a web page, for their phones. Only `serving` and what it imports need the server library."""
