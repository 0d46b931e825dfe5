"""Choosing a Classic board and its twists."""
