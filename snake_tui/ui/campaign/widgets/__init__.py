"""The campaign's own widgets."""
