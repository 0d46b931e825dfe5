"""What the game asks of the computer: files, locks and processes, and guest mode's limits."""
