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
    ICE = "ice"
    TRACK = "track"
    PATH = "path"
    ROUTE = "route"
    VENOM = "venom"
    ARROW = "arrow"
    WATER = "water"
    FIRE = "fire"
    PLATE = "plate"
    GHOST = "ghost"
    STONE = "stone"
    WALL = "wall"
    IMMUNE = "immune"
    DOOR = "door"
    HAZARD = "hazard"
    HEAT = "heat"
    BODY = "body"
    VENOM_GEM = "venom-gem"
    STORM_GEM = "storm-gem"
    GOLD_GEM = "gold-gem"
    FEAST_GEM = "feast-gem"
    SCALE_GEM = "scale-gem"
    TRICK_GEM = "trick-gem"
    SIGN = "sign"
    POT = "pot"
    REVERSE = "reverse"
    POISON = "poison"
    GOLDEN = "golden"
    GROWTH = "growth"
    MOUSE = "mouse"
    FLOWER = "flower"
    EGG = "egg"
    PORTAL = "portal"
    NUMBER = "number"
    KEY = "key"
    EXIT = "exit"
    GATE = "gate"
    NEST = "nest"
    BEETLE = "beetle"
    PATROL = "patrol"
    HUNTER = "hunter"
    BOSS = "boss"
    HEAD = "head"
    CRASH = "crash"


class Look(NamedTuple):
    """One kind's name, colours and drawings. A piece also has a `title` and a `meaning` in Help.

    Where a drawing has a second form, that is for when the thing fades or is not yet ready.
    `sprites.py` lists the letters that stand for paints.
    """

    name: str = ""
    glyphs: str = ""  # One character each for the drawn, course and ASCII sets.
    # For a dark floor, a light one, colour blindness and 16 colours. The first two keep close to
    # xterm's 256, so they lose little there. The third is after Okabe and Ito's palette.
    hues: str = ""
    paints: str = "#."  # The glyph's ink and background, where colours can be blended.
    wide: tuple[str, ...] = ()  # The drawn set at 2x1.
    emoji: str = ""  # Wide by default, from Unicode 9 or earlier, and one code point each.
    pixels: str = ""  # Four rows of eight, at 4x2. A character holds 2x2 of them, in two paints.
    shape: str = ""  # Of its example in a legend.
    title: str = ""
    meaning: str = ""


APPLES = (Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE)
GEMS = tuple(kind for kind in Kind if kind.endswith("-gem"))  # One for each family of cards.
KEY_MARKS = {"a": "♦", "b": "♣", "c": "♥"}  # They match a key with its doors. "{}" stands for one.
# An emoji brings its own colours, whatever the theme. This is the middle one of each, in Noto.
EMOJI_COLOURS = {
    "💥": "#ffad11",
    "🌀": "#2190ff",
    "🍎": "#ff5117",
    "💀": "#dee4e7",
    "⭐": "#fdd835",
    "🔄": "#98b9c8",
    "🔑": "#ffcc27",
    "🚪": "#b26642",
    "👾": "#ab6cb9",
    "🏁": "#989695",
    "🚧": "#cfa00f",
    "🐝": "#fa8e02",
    "🤖": "#8aa8b2",
    "🦇": "#7d574e",
    "🍏": "#8bc34a",
    "🦊": "#f79329",
    "🐭": "#cdcdcd",
    "🏺": "#c9773a",
    "🍄": "#f0483e",
    "🌼": "#fbd640",
    "🥚": "#f3dcc2",
    "🐞": "#d93a2b",
    "🔘": "#8db4c8",
    "🦂": "#b5473a",
    "⚡": "#ffc927",
    "💰": "#ffca28",
    "🍖": "#c9693a",
    "🐚": "#c9c4c9",
    "🎩": "#4a4a4a",
}
_RED = "#ff5f5f #d70000 #d55e00 red"
_VIOLET = "#d787ff #8700d7 #cc79a7 magenta"
_APPLE = "....gg.. .######. .#w####. ..####.."


def _gem(glyphs: str, hues: str, emoji: str) -> Look:
    return Look(glyphs=glyphs, hues=hues, paints=".#", emoji=emoji)


LOOKS = {
    Kind.FLOOR: Look(glyphs="· · .", paints="q."),
    Kind.PATH: Look(glyphs="∙ ∙ :"),
    Kind.ROUTE: Look(glyphs="▪ ▪ `", hues="#a8a8a8 #626262 #a8a8a8 white", shape="right"),
    Kind.VENOM: Look(glyphs="◌ ◌ ;", hues=_VIOLET, paints="#:"),
    Kind.BODY: Look(hues="#00d75f #00875f #2f86c4 green", shape="lr"),
    Kind.HEAD: Look(hues="#d7ffaf #004400 #bfe4fa bright_green", shape="right"),
    Kind.GHOST: Look(tr_noop("ghost"), shape="lr"),
    Kind.HEAT: Look(hues=_RED, paints=".#", shape="1"),
    Kind.WALL: Look(tr_noop("wall"), glyphs="█ ■ #", paints=".#"),
    Kind.IMMUNE: Look(tr_noop("no-gate wall"), glyphs="▒ □ +", paints="W#"),
    Kind.HAZARD: Look(tr_noop("hazard"), glyphs="╱! ╱! /!", paints="#:"),
    Kind.TRACK: Look(tr_noop("track"), glyphs="▫ ▫ _"),
    Kind.CRASH: Look(
        glyphs="X X X",
        hues=_RED,
        paints=".#",
        wide=("╳╳",),
        emoji="💥",
        pixels="##....## ..####.. ..llll.. ll....ll",
    ),
    Kind.GATE: Look(
        tr_noop("gate"),
        glyphs="◈◇ ♡◇ Gg",
        hues="#00d7ff #0087d7 #00ffff cyan",
        paints=".#",
        wide=("«»", "‹›"),
        emoji="🌀",
        pixels=".######. ##kkww## ##wwkk## .######.",
    ),
    Kind.GROWTH: Look(
        tr_noop("apple"),
        glyphs="●○ ★☆ *'",
        hues=_RED,
        paints="#:",
        wide=("◖◗", "()"),
        emoji="🍎",
        pixels=_APPLE,
    ),
    Kind.POISON: Look(
        tr_noop("poison"),
        glyphs="♠× ◎○ x,",
        hues=_VIOLET,
        paints="#:",
        wide=("♠ ", "× "),
        emoji="💀",
        pixels=".######. .#k##k#. ..lkkl.. ..llll..",
    ),
    Kind.GOLDEN: Look(
        tr_noop("golden"),
        glyphs="★☆ ♣¤ $s",
        hues="#ffd700 #af8700 #f0e442 bright_yellow",
        paints="#:",
        wide=("★ ", "☆ "),
        emoji="⭐",
        pixels="...ll... llllllll ..####.. .##..##.",
    ),
    Kind.REVERSE: Look(
        tr_noop("reverse"),
        glyphs="↔~ §~ ~-",
        hues="#ff8700 #d75f00 #009e73 yellow",
        paints="#:",
        wide=("↔ ", "~ "),
        emoji="🔄",
        pixels=".....#.. .####### lllllll. ..l.....",
    ),
    Kind.NUMBER: Look(
        tr_noop("number"),
        hues=_RED,
        paints="#;",
        wide=("●{}", "○{}"),
        pixels=_APPLE,
        shape="1",
        title=tr_noop("Number"),
        meaning=tr_noop("An apple. Eat the numbers in order."),
    ),
    Kind.KEY: Look(
        tr_noop("key"),
        hues="#ffffff #000000 #ffffff bright_cyan",
        paints="#:",
        wide=("{}╥",),
        emoji="🔑",
        pixels=".###.... .#.#yyyy .###.y.y .###....",
        shape="a",
        title=tr_noop("Key"),
        meaning=tr_noop("Opens the doors that have the same mark."),
    ),
    Kind.DOOR: Look(
        tr_noop("door"),
        hues="#d7af87 #5f0000 #d7af87 yellow",
        paints=".#",
        wide=("║{}",),
        emoji="🚪",
        pixels="dddddddd d######d d###yy#d d######d",
        shape="a",
        title=tr_noop("Door"),
        meaning=tr_noop("A wall, until you have its key."),
    ),
    Kind.PATROL: Look(
        tr_noop("patrol"),
        glyphs="◘ ◘ P",
        hues="#ff00af #ff00af #ff00ff bright_magenta",
        paints="#:",
        wide=("◥◤",),
        emoji="👾",
        pixels="#.####.# ##w##w## ######## #.#..#.#",
        title=tr_noop("Patrol"),
        meaning=tr_noop("Follows its track. Fatal if it meets your head."),
    ),
    Kind.EXIT: Look(
        tr_noop("exit"),
        glyphs="Ee Ee Ee",
        hues="#afff00 #5f8700 #afffaf bright_green",
        paints=".#",
        wide=("▕►", "▕▻"),
        emoji="🏁🚧",
        pixels=".#wwkkww .#kkwwkk .#...... ####....",
        title=tr_noop("Exit"),
        meaning=tr_noop("Opens when the other goals are met."),
    ),
    Kind.STONE: Look(
        tr_noop("stone"),
        glyphs="◆ ◆ M",
        hues="#a8a8a8 #626262 #a8a8a8 white",
        wide=("▟▙",),
        pixels="..llll.. .######. ######## dddddddd",
    ),
    Kind.PORTAL: Look(
        tr_noop("portal"),
        glyphs="◎ ◉ Q",
        hues="#00d7ff #0087d7 #00ffff bright_cyan",
        paints="#:",
        wide=("◎ ",),
        emoji="🍏",
        pixels="....gg.. .######. .#kkkk#. ..####..",
    ),
    Kind.HUNTER: Look(
        tr_noop("hunter"),
        glyphs="¥ ¥ Y",
        hues="#ff8700 #d75f00 #e69f00 bright_red",
        paints="#:",
        wide=("◣◢",),
        emoji="🦊",
        pixels="##....## ######## .#k##k#. ..####..",
    ),
    Kind.ICE: Look(
        tr_noop("ice"), glyphs="≡ ≡ \\", hues="#afd7ff #5f87af #afd7ff cyan", paints="f:"
    ),
    Kind.ARROW: Look(
        tr_noop("arrow"), hues="#ffd75f #af5f00 #f0e442 yellow", paints=".#", shape="right"
    ),
    Kind.WATER: Look(
        tr_noop("water"), glyphs="≈~ ≈~ w.", hues="#0087ff #005fd7 #0072b2 blue", paints="l#"
    ),
    Kind.FIRE: Look(
        tr_noop("fire"), glyphs="∆· ∆· W.", hues="#ff5f00 #d75f00 #d55e00 red", paints="w#"
    ),
    Kind.VENOM_GEM: _gem("♣ ◍ (", "#afff00 #5f8700 #009e73 bright_green", "🦂"),
    Kind.STORM_GEM: _gem("▞ ▞ )", "#00d7ff #0087d7 #56b4e9 bright_cyan", "⚡"),
    Kind.GOLD_GEM: _gem("◉ ◙ {", "#ffd700 #af8700 #f0e442 bright_yellow", "💰"),
    Kind.FEAST_GEM: _gem("♥ ♥ }", _RED, "🍖"),
    Kind.SCALE_GEM: _gem("▩ ▩ ]", "#bcbcbc #626262 #bbbbbb white", "🐚"),
    Kind.TRICK_GEM: _gem("§ ◭ t", _VIOLET, "🎩"),
    Kind.SIGN: Look(glyphs="▣ ▣ [", hues="#ffffff #000000 #ffffff white", paints=".#"),
    Kind.MOUSE: Look(
        glyphs="∞ ∞ m",
        hues="#d0d0d0 #5f5f5f #d0d0d0 bright_white",
        paints="#:",
        wide=("∞~",),
        emoji="🐭",
        pixels="##....## .######. .#k##k#. ..####..",
    ),
    Kind.BEETLE: Look(
        glyphs="Жж Жж kj",
        hues="#ffaf5f #af5f00 #e69f00 yellow",
        paints="#;",
        wide=("▛▜",),
        emoji="🐞",
        pixels="#.####.# .######. ##kkkk## .######.",
    ),
    Kind.POT: Look(
        glyphs="◒ ◒ u",
        hues="#d7875f #875f00 #d7af87 yellow",
        paints="#:",
        wide=("╰╯",),
        emoji="🏺",
        pixels=".llllll. ..####.. ######## .######.",
    ),
    Kind.NEST: Look(
        glyphs="∩ ∩ n",
        hues="#ff8787 #af005f #cc79a7 red",
        paints="#:",
        wide=("╭╮",),
        emoji="🍄",
        pixels="..####.. ######## ...ll... ...ll...",
    ),
    Kind.PLATE: Look(
        glyphs="▢ ▢ T",
        hues="#87d7ff #005faf #56b4e9 bright_cyan",
        paints=".#",
        wide=("▐▌",),
        emoji="🔘",
        pixels=".llllll. ll####ll ll####ll .llllll.",
    ),
    Kind.FLOWER: Look(
        glyphs="☼ ☼ F",
        hues="#ffff87 #878700 #f0e442 bright_yellow",
        paints="#;",
        emoji="🌼",
        pixels="..####.. .##ww##. ..####.. ..gggg..",
    ),
    Kind.EGG: Look(
        glyphs="0 0 0",
        hues="#ffffd7 #875f5f #ffffd7 bright_white",
        paints="#;",
        wide=("◍ ",),
        emoji="🥚",
        pixels="..####.. .######. .######. ..dddd..",
    ),
    # A boss's head, where its face cannot be drawn.
    Kind.BOSS: Look(glyphs="Ωz Ωz Kz", hues=_RED, paints=".#"),
    Kind.DARK: Look(
        tr_noop("dark"),
        glyphs="░ ░ ?",
        paints=".#",
        title=tr_noop("Darkness"),
        meaning=tr_noop("Hides all but what shines, and the walls that you have seen."),
    ),
}
