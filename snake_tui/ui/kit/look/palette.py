"""The board's colours for a theme. Each kind keeps its hue, moved until it stands out."""

from functools import cache

from textual.color import BLACK, WHITE, Color
from textual.theme import Theme

from snake_tui.ui.kit.look.kinds import LOOKS, Kind
from snake_tui.ui.kit.look.themes import COLOUR_BLIND
from snake_tui.ui.kit.look.tiles import FULL_GLOW, HOTTEST, SHADES, WHOLE, Mood, Tile

MIN_CONTRAST = 3.0

# The colours of each seat, in the order of `Look.hues`.
_OWNERS = (
    LOOKS[Kind.BODY].hues,
    "#5f87ff #005fd7 #e69f00 bright_blue",
    "#ff5faf #d70087 #cc79a7 bright_magenta",
    "#d7d75f #878700 #f0e442 yellow",
    "#5fd7d7 #008787 #009e73 cyan",
    "#d7875f #875f00 #bbbbbb bright_red",
)


# The walls of each world, in the same order. The floor takes a little of their colour.
_USUAL_WALLS = "#5f5f87 #8787af #5f5f87 "
_WORLD_WALLS = {
    "orchard": "#875f00 #875f5f #875f00 yellow",
    "clockwork": "#005f87 #005f87 #5f8787 blue",
    "caverns": "#875f87 #875faf #875f87 magenta",
}


class Palette:
    def __init__(self, theme: Theme, scenery: str = "") -> None:
        self.can_blend = not theme.ansi
        self._column = 3 if theme.ansi else 2 if theme.name == COLOUR_BLIND else 1 - theme.dark
        self._far = WHITE if theme.dark else BLACK
        background = Color.parse(theme.background or ("#121212" if theme.dark else "#efefef"))
        self.floor = background.blend(self._far, 0.04) if self.can_blend else _ansi("default")
        walls = _WORLD_WALLS.get(scenery, _USUAL_WALLS + ("white" if theme.dark else "black"))
        if scenery in _WORLD_WALLS:
            self.floor = self.faint(self._hue(walls), 0.08) if self.can_blend else self.floor
        self.of = {kind: self._hue(look.hues) for kind, look in LOOKS.items() if look.hues}
        self.of |= {Kind.FLOOR: self.floor, Kind.WALL: self._hue(walls), **self._quiet(theme)}
        self.colour = cache(self._colour)

    def faint(self, colour: Color, strength: float) -> Color:
        return self.mix(self.floor, colour, strength) if self.can_blend else colour

    def mix(self, one: Color, other: Color, share: float) -> Color:
        """With the terminal's own colours there is nothing in between."""
        if self.can_blend:
            return one.blend(other, share)
        return other if share > 0.5 else one

    def _colour(self, tile: Tile) -> Color:
        colour = self.of[Kind.GROWTH if tile[:3] == (Kind.HAZARD, "", Mood.FADING) else tile.kind]
        if tile.kind in (Kind.HEAD, Kind.BODY):
            colour = self._snake(tile)
        elif tile.kind is Kind.HEAT:
            colour = self.faint(colour, 0.3 + 0.7 * int(tile.shape) / HOTTEST)
        elif tile.mood is Mood.FADING:
            colour = self.faint(colour, 0.8)
        return self.mix(colour, self.of[tile.tint], tile.glow / FULL_GLOW) if tile.tint else colour

    def _snake(self, tile: Tile) -> Color:
        head, body = self.of[Kind.HEAD], self.of[Kind.BODY]
        if tile.owner > 1:
            body = self._hue(_OWNERS[(tile.owner - 1) % len(_OWNERS)])
            head = self.mix(body, self._far, 0.5)
        if tile.mood is Mood.NECK and tile.slide:
            return self.mix(head, body, tile.slide.parts / WHOLE)
        colour = head if tile.kind is Kind.HEAD else self.faint(body, 1 - tile.shade / SHADES / 2)
        if tile.mood is Mood.DEAD and self.can_blend:
            return self.faint(colour.blend(colour.monochrome, 0.75), 0.8)
        return colour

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
