"""The Pit: one large field for up to 64 snakes, as a ruleset and pieces for the engine.

Stored lives depend on every number in `field`, `crowd`, `apple_index`, `rivals` and `rules`.
"""
