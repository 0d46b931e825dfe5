"""Other people's maps. Each module's `read` returns a level and notes on how it was read."""
