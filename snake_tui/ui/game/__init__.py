"""A run on screen: played, replayed, or played by the autopilot."""
