"""The records' own widgets."""
