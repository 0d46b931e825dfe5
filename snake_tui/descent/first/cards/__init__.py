"""The cards: what one is, and a file for each family."""
