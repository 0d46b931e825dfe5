"""Tools for a bot's author: why a game was lost, positions as tests, and comparing two bots."""
