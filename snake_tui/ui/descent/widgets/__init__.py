"""Descent's board, scoreboard and effects."""
