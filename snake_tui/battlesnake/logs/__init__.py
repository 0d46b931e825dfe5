"""Battlesnake games as their authors hold them: official logs, bots' own logs, and frames."""
