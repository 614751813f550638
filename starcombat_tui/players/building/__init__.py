"""Making the players' view. Each field is copied by name, so anything new in a fight is secret until it is added."""
