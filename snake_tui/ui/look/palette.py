"""The board's colours for a theme. Each kind keeps its hue, moved until it stands out."""

from functools import cache

from textual.color import BLACK, WHITE, Color
from textual.theme import Theme

from snake_tui.ui.look.kinds import KEY_MARKS, LOOKS, Kind
from snake_tui.ui.look.scenery import SCENERIES
from snake_tui.ui.look.snakes import SKINS, USUAL
from snake_tui.ui.look.themes import COLOUR_BLIND
from snake_tui.ui.look.tiles import FULL_GLOW, HOTTEST, SHADES, WHOLE, Mood, Tile

MIN_CONTRAST, MIN_EMOJI_CONTRAST = 3.0, 2.0
MUTED_HEAD, MUTED_BODY = 0.8, 0.5  # The strength of a snake that is somebody else's.
DIM_SHARE = 0.4  # How far toward darkness a thing goes that is only remembered.

_USUAL_WALLS = "#5f5f87 #8787af #5f5f87 "
_IN_A_SNAKES_COLOUR = (Kind.GHOST, Kind.BOSS, Kind.FLOOR)  # The last has its name.
_KEY_TINTS = {"b": "#5fafff #0087ff #56b4e9 bright_blue", "c": "#ff87d7 #d75faf #cc79a7 magenta"}


def _column_for(theme: Theme) -> int:
    """Which of a thing's four colours it has: the dark, light, colour-blind or ANSI one."""
    if theme.ansi:
        return 3
    if theme.name == COLOUR_BLIND:
        return 2
    return 0 if theme.dark else 1


class Palette:
    def __init__(self, theme: Theme, scenery: str = "", snake: str = USUAL) -> None:
        self.can_blend = not theme.ansi
        self._column = _column_for(theme)
        self._far, self._own_snake = WHITE if theme.dark else BLACK, snake
        background = Color.parse(theme.background or ("#121212" if theme.dark else "#efefef"))
        self.floor = background.blend(self._far, 0.04) if self.can_blend else _ansi("default")
        walls = _USUAL_WALLS + ("white" if theme.dark else "black")
        if scenery in SCENERIES:
            walls = SCENERIES[scenery].hues
            self.floor = self.faint(self._hue(walls), 0.08) if self.can_blend else self.floor
        self.of = {kind: self._hue(look.hues) for kind, look in LOOKS.items() if look.hues}
        self.of |= {Kind.FLOOR: self.floor, Kind.WALL: self._hue(walls), **self._quiet(theme)}
        self.paint = cache(self._paint)
        self._snake_colours = cache(self._head_and_bands)

    def faint(self, colour: Color, strength: float) -> Color:
        return self.mix(self.floor, colour, strength) if self.can_blend else colour

    def dimmed(self, colour: Color) -> Color:
        return self.mix(colour, self.of[Kind.DARK], DIM_SHARE)

    def mix(self, one: Color, other: Color, share: float) -> Color:
        """A colour between two others.

        With the terminal's own colours there is nothing in between.
        """
        if self.can_blend:
            return one.blend(other, share)
        return other if share > 0.5 else one

    def behind(self, emoji: Color, paper: Color, own: Color) -> Color:
        """A background that shows an emoji: `paper`, or else the nearest shade of its kind's."""
        shades = (
            shade
            for step in range(11)
            for shade in (paper.blend(own, step / 10), paper.blend(self.floor, step / 10))
        )
        clear = (shade for shade in shades if contrast(emoji, shade) >= MIN_EMOJI_CONTRAST)
        return next(clear, self._far)

    def _paint(self, letter: str, own: Color, floor: Color) -> Color:
        """The colour for a letter of a sprite."""
        if not self.can_blend:
            return {".": floor, "q": self.of[Kind.IMMUNE]}.get(letter, own)
        return {
            "#": own,
            "l": own.blend(WHITE, 0.35),
            "d": own.blend(BLACK, 0.25),
            "s": floor.inverse.blend(own, 0.6),
            ":": self.faint(own, 0.22),
            ";": self.faint(own, 0.3),
            "f": self.faint(own, 0.5),
            ".": floor,
            "q": self.faint(self.of[Kind.IMMUNE], 0.7),
            "t": floor.blend(self.of[Kind.WALL], 0.55),
            "W": self.of[Kind.WALL],
            "w": WHITE,
            "k": BLACK,
            "g": self.of[Kind.BODY],
            "y": self.of[Kind.GOLDEN],
        }[letter]

    def colour(self, tile: Tile) -> Color:
        colour = self.of[Kind.GROWTH if tile[:3] == (Kind.HAZARD, "", Mood.FADING) else tile.kind]
        if tile.kind in (Kind.HEAD, Kind.BODY):
            colour = self._snake(tile)
        elif tile.kind in (Kind.KEY, Kind.DOOR, Kind.FLOOR) and tile.shape[:1] in KEY_MARKS:
            colour = self.of[Kind.DOOR if tile.kind is Kind.DOOR else Kind.KEY]
            if hues := _KEY_TINTS.get(tile.shape[0]):
                colour = self.mix(colour, self._hue(hues), 0.75)
        elif tile.kind in _IN_A_SNAKES_COLOUR and tile.snake:
            colour = self._snake_colours(tile.snake)[1]
        elif tile.kind is Kind.HEAT:
            colour = self.faint(colour, 0.3 + 0.7 * int(tile.shape) / HOTTEST)
        elif tile.mood is Mood.FADING:
            colour = self.faint(colour, 0.8)
        return self.mix(colour, self.of[tile.tint], tile.glow / FULL_GLOW) if tile.tint else colour

    def _snake(self, tile: Tile) -> Color:
        head, *bands = self._snake_colours(tile.snake or self._own_snake)
        body = bands[tile.band % len(bands)]
        if tile.is_muted and self.can_blend:  # It keeps its hue, and loses its shine and shading.
            head, body = self.faint(body, MUTED_HEAD), self.faint(body, MUTED_BODY)
            tile = tile._replace(shade=0)
        if tile.mood is Mood.NECK and tile.slide:  # It is the head for as long as it has the eyes.
            return self.mix(head, body, max(0, 2 * tile.slide.parts / WHOLE - 1))
        colour = head if tile.kind is Kind.HEAD else self.faint(body, 1 - tile.shade / SHADES / 2)
        if tile.mood is Mood.DEAD and self.can_blend:
            return self.faint(colour.blend(colour.monochrome, 0.75), 0.8)
        return colour

    def _head_and_bands(self, name: str) -> list[Color]:
        body = self._hue(SKINS[name].hues)
        head = self.of[Kind.HEAD] if name == USUAL else self.mix(body, self._far, 0.5)
        bands = [
            self._standing_out(Color.parse(hue)) for hue in SKINS[name].bands if self.can_blend
        ]
        return [head, body, *bands]

    def _hue(self, hues: str) -> Color:
        name = hues.split()[self._column]
        return self._standing_out(Color.parse(name)) if self.can_blend else _ansi(name)

    def _standing_out(self, colour: Color) -> Color:
        while contrast(colour, self.floor) < MIN_CONTRAST:
            colour = colour.blend(self._far, 0.05)
        return colour

    def _quiet(self, theme: Theme) -> dict[Kind, Color]:
        """What lies behind the things that matter."""
        if not self.can_blend:
            greys = dict.fromkeys((Kind.IMMUNE, Kind.PATH, Kind.DARK), _ansi("bright_black"))
            return greys | {
                Kind.GHOST: _ansi("blue"),
                Kind.TRACK: _ansi("magenta"),
                Kind.HAZARD: _ansi("red"),
            }
        return {
            Kind.IMMUNE: self.faint(self._far, 0.24 if theme.dark else 0.3).monochrome,
            Kind.GHOST: self.faint(self._far, 0.62).monochrome,
            Kind.PATH: self.faint(self.of[Kind.BODY], 0.75),
            Kind.TRACK: self.faint(self.of[Kind.PATROL], 0.7),
            Kind.HAZARD: self.faint(self.of[Kind.GROWTH], 0.5),
            Kind.DARK: BLACK if theme.dark else Color.parse("#303030"),
        }


def _ansi(name: str) -> Color:
    return Color.parse(f"ansi_{name}")


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""

    def luminance(colour: Color) -> float:
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
            for part in colour.normalized
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    darker, lighter = sorted((luminance(one), luminance(other)))
    return lighter / darker
