"""The board, what it shows, and the scoreboard beside it."""
