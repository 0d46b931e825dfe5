"""The Pit: one large field for up to 64 snakes, as a ruleset and pieces for the engine.

Its numbers are in `tuning`. Stored lives also depend on the map, and on what each step does.
"""
