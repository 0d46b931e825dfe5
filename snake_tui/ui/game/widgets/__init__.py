"""A run's own widgets."""
