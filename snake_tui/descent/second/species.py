"""The kinds of critter."""

from enum import Enum


class Species(Enum):
    """A kind of critter, with the name of its look. Only a patrol stands up to the head."""

    MOUSE = "mouse"
    BEETLE = "beetle"
    PATROL = "patrol"
    POT = "pot"
    NEST = "nest"
