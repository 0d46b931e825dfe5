"""What Descent's cards, exits and snakes look like."""

from collections.abc import Iterable

from rich.text import Text

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.room import Room
from snake_tui.translation import tr
from snake_tui.ui.kit.widgets.lines import BOLD, PLAIN
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import FULL_GLOW, Mood, Tile


def snake_looks(room: Room) -> tuple[str, ...]:
    """The skin of each seat. The player's is left to the settings."""
    return ("", room.boss.kind.look) if room.boss else ("",)


def kind_of(label: ExitLabel) -> Kind:
    return Kind(label.look)


def card_names(cards: Iterable[CardKind], skin: Skin) -> Text:
    return Text(", ").join(Text(tr(card.title), skin.ink(kind_of(card.family))) for card in cards)


def segment(card: CardKind, skin: Skin, *, is_lit: bool = False) -> Line:
    """A card as the board draws it."""
    mood, tint = Mood.PLAIN if is_lit else Mood.FADING, kind_of(card.family)
    return skin.sample(Tile(Kind.CARD, mood=mood, text=card.mark, tint=tint, glow=FULL_GLOW))


def card_line(card: CardKind, skin: Skin, level: int = 0, *, is_lit: bool = False) -> Line:
    """A card's title, between its segment and its level if it rides on the body."""
    kind = kind_of(card.family)
    title = tr(card.title), BOLD + skin.ink(kind)
    if not card.mark:
        return (title,)
    pips = " " + "●" * level + "○" * (card.top_level() - level) if level else ""
    return *segment(card, skin, is_lit=is_lit), (" ", PLAIN), title, (pips, skin.ink(kind))


def card_title(card: CardKind, skin: Skin, level: int = 0) -> Text:
    return Text.assemble(*card_line(card, skin, level))
