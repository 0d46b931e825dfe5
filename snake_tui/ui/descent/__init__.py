"""The way into a Descent, and the collection of its cards."""
