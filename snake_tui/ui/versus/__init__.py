"""Matches: the lobby, live play and the viewer."""
