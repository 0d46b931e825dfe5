"""Matches of several snakes: the line-up, the rounds, the referee, and our own rivals."""
