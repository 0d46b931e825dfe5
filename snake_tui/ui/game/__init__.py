"""Live play, and its cards."""
