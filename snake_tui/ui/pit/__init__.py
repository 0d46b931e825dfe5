"""The Pit's screens: alone, and on a server. Both draw the same scene from the same frames."""
