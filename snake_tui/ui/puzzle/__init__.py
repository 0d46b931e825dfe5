"""Problem 3190 on screen."""
