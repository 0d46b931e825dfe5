"""The main menu, and the cards between it and a game."""
