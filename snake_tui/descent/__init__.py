"""Descent. Like the engine, it has no files, clock or screen.

What every edition has is here. `first` and `second` hold an edition's own rules, rooms and cards.
"""
