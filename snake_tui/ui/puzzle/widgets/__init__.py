"""The puzzle's own widgets."""
