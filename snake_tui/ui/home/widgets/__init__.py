"""The title's own widgets."""
