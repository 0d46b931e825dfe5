"""A run of one snake, from its setup to its record: modes, races, playback and ranking."""
