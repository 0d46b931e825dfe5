"""A run: its levels, its seed and its turns, whether played, continued or watched."""
