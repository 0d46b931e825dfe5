"""Baekjoon problem 3190: its input, and its script as a record for the game's own engine."""
