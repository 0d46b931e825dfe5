"""The Textual app: it draws, and forwards keys and ticks."""
