"""The Daily's calendar."""
