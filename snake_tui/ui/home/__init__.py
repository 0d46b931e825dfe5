"""The main menu, and the dialogs between it and a game."""
