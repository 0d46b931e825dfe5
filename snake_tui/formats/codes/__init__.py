"""Challenge codes: a run as one word that can be pasted into a chat."""
