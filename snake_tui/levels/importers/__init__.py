"""Other people's maps, each read as a level with notes on how it was read."""
