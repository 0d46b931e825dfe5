"""The board's colours for a theme. Each kind keeps its hue, moved until it stands out."""

from textual.color import BLACK, WHITE, Color
from textual.theme import Theme

from snake_tui.ui.kit.look.themes import COLOUR_BLIND
from snake_tui.ui.kit.look.tiles import Kind

MIN_CONTRAST = 3.0

_KINDS = (Kind.BODY, Kind.HEAD, Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE, Kind.GATE)
_ON_DARK = ("#35b566", "#9cf5b4", "#ff5f5f", "#c88cff", "#ffd75f", "#ff9f43", "#45d0f5")
_ON_LIGHT = ("#2f9e57", "#0d5c2c", "#d92b2b", "#8632d1", "#a87b00", "#d45d00", "#0877c2")
# From Okabe and Ito's palette, which stays distinct under the common colour blindnesses.
_SAFE = ("#2f86c4", "#bfe4fa", "#e69f00", "#cc79a7", "#f0e442", "#009e73", "#ffffff")
_ANSI = ("green", "bright_green", "red", "magenta", "yellow", "blue", "cyan")


def board_colours(theme: Theme) -> dict[Kind, Color]:
    if theme.ansi:
        names = dict(zip(_KINDS, _ANSI, strict=True)) | {
            Kind.FLOOR: "default",
            Kind.WALL: "white" if theme.dark else "black",
            Kind.IMMUNE: "bright_black",
            Kind.GHOST: "bright_black",
            Kind.PATH: "bright_black",
            Kind.CRASH: "bright_red",
            Kind.HEAT: "bright_red",
        }
        return {kind: Color.parse(f"ansi_{name}") for kind, name in names.items()}

    far = WHITE if theme.dark else BLACK
    background = Color.parse(theme.background or ("#121212" if theme.dark else "#efefef"))
    floor = background.blend(far, 0.045)
    hues = _SAFE if theme.name == COLOUR_BLIND else _ON_DARK if theme.dark else _ON_LIGHT
    colours = {kind: Color.parse(hue) for kind, hue in zip(_KINDS, hues, strict=True)}
    colours[Kind.CRASH] = colours[Kind.HEAT] = colours[Kind.GROWTH]
    colours[Kind.WALL] = floor.blend(far, 0.3).blend(Color.parse(theme.secondary or "gray"), 0.35)
    for kind, colour in colours.items():
        while contrast(colour, floor) < MIN_CONTRAST:
            colour = colour.blend(far, 0.05)
        colours[kind] = colour
    return colours | {
        Kind.FLOOR: floor,
        Kind.IMMUNE: floor.blend(colours[Kind.WALL], 0.68),
        Kind.GHOST: floor.blend(far, 0.17),
        Kind.PATH: floor.blend(colours[Kind.BODY], 0.75),
    }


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
