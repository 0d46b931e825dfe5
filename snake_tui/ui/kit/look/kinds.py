"""Each kind of thing that a cell can hold, with its look and its words."""

from enum import StrEnum
from typing import NamedTuple

from snake_tui.translation import tr_noop


class Kind(StrEnum):
    """A kind of thing in a cell.

    They are in rising order of importance, for where two cells must share one character.
    """

    FLOOR = "floor"
    DARK = "dark"
    TRACK = "track"
    PATH = "path"
    GHOST = "ghost"
    WALL = "wall"
    IMMUNE = "immune"
    DOOR = "door"
    HAZARD = "hazard"
    HEAT = "heat"
    BODY = "body"
    REVERSE = "reverse"
    POISON = "poison"
    GOLDEN = "golden"
    GROWTH = "growth"
    NUMBER = "number"
    KEY = "key"
    EXIT = "exit"
    GATE = "gate"
    PATROL = "patrol"
    HEAD = "head"
    CRASH = "crash"


class Look(NamedTuple):
    """One kind's name, glyphs and colours. A piece also has a `title` and a `meaning` in Help.

    `glyphs` are for the default, course and ASCII sets; a second character is for when it fades.
    `hues` are for a dark floor, a light one, colour blindness and 16 colours. The first two keep
    close to xterm's 256, so they lose little there. The third is after Okabe and Ito's palette.
    `shape` is that of its example in a legend.
    """

    name: str = ""
    glyphs: str = ""
    hues: str = ""
    is_filled: bool = False
    shape: str = ""
    title: str = ""
    meaning: str = ""


APPLES = (Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE)
_RED = "#ff5f5f #d70000 #d55e00 red"
LOOKS = {
    Kind.FLOOR: Look(glyphs="· · ."),
    Kind.PATH: Look(glyphs="∙ ∙ :"),
    Kind.BODY: Look(hues="#00d75f #00875f #2f86c4 green", shape="lr"),
    Kind.HEAD: Look(hues="#d7ffaf #004400 #bfe4fa bright_green", shape="right"),
    Kind.GHOST: Look(tr_noop("ghost"), shape="lr"),
    Kind.CRASH: Look("", "X X X", _RED, True),
    Kind.HEAT: Look("", "", _RED, True, "1"),
    Kind.WALL: Look(tr_noop("wall"), "█ ■ #", is_filled=True),
    Kind.IMMUNE: Look(tr_noop("no-gate wall"), "▒ □ +", is_filled=True),
    Kind.GATE: Look(tr_noop("gate"), "◈◇ ♡◇ Gg", "#00d7ff #0087d7 #00ffff cyan", True),
    Kind.GROWTH: Look(tr_noop("growth"), "●○ ★☆ *'", _RED),
    Kind.POISON: Look(tr_noop("poison"), "✘× ◎○ x,", "#d787ff #8700d7 #cc79a7 magenta"),
    Kind.GOLDEN: Look(tr_noop("golden"), "★☆ ♣♧ $s", "#ffd700 #af8700 #f0e442 bright_yellow"),
    Kind.REVERSE: Look(tr_noop("reverse"), "⇄~ §~ ~-", "#ff8700 #d75f00 #009e73 yellow"),
    Kind.HAZARD: Look(tr_noop("hazard"), "╱! ╱! /!"),
    Kind.TRACK: Look(tr_noop("track"), "∘ ∘ _"),
    Kind.NUMBER: Look(
        *(tr_noop("number"), "", _RED, True, "1"),
        *(tr_noop("Number"), tr_noop("An apple to eat in its turn.")),
    ),
    Kind.KEY: Look(
        *(tr_noop("key"), "", "#ffffff #000000 #ffffff bright_cyan", False, "a"),
        *(tr_noop("Key"), tr_noop("Opens the doors with its letter.")),
    ),
    Kind.DOOR: Look(
        *(tr_noop("door"), "", "#d7af87 #5f0000 #d7af87 yellow", True, "a"),
        *(tr_noop("Door"), tr_noop("A wall, until you have its key.")),
    ),
    Kind.PATROL: Look(
        *(tr_noop("patrol"), "◘ ◘ P", "#ff00af #ff00af #ff00ff bright_magenta", True, "right"),
        *(tr_noop("Patrol"), tr_noop("Keeps to its track. Fatal to your head.")),
    ),
    Kind.EXIT: Look(
        *(tr_noop("exit"), "⌂e Ee Ee", "#afff00 #5f8700 #afffaf bright_green", True, ""),
        *(tr_noop("Exit"), tr_noop("Opens when the other goals are met.")),
    ),
    Kind.DARK: Look(
        *(tr_noop("dark"), "░ ░ ?", "", True, ""),
        *(tr_noop("Darkness"), tr_noop("Hides all but the next number and the exit.")),
    ),
}
