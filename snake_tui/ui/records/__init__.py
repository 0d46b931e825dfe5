"""High scores, statistics and the history."""
