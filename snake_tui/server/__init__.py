"""Playing with friends on one server: its rooms and tables, and each game's link to them."""
