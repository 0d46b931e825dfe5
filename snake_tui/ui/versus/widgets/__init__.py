"""A match's own widgets."""
