"""Battlesnake's protocol: asking bots for moves, serving a rival as one, and saved games."""
