"""What Descent's cards, exits and snakes look like."""

from collections.abc import Container, Iterable

from rich.text import Text

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.readouts import AnyBonus, Worth
from snake_tui.descent.room import Room
from snake_tui.translation import tr, tr_n
from snake_tui.ui.kit.widgets.lines import BOLD
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import Mood, Tile


def snake_looks(room: Room) -> tuple[str, ...]:
    """The skin of each seat. The player's is left to the settings."""
    return ("", room.boss.kind.look) if room.boss else ("",)


def kind_of(label: ExitLabel) -> Kind:
    return Kind(label.look)


def card_names(cards: Iterable[CardKind], skin: Skin) -> Text:
    return Text(", ").join(Text(tr(card.title), skin.ink(kind_of(card.family))) for card in cards)


def gem(card: CardKind, skin: Skin, *, is_lit: bool = False) -> Line:
    """A card as the board draws it."""
    return skin.sample(Tile(kind_of(card.family), mood=Mood.PLAIN if is_lit else Mood.FADING))


def card_line(
    card: CardKind, skin: Skin, level: int = 0, *, is_lit: bool = False, gap: str = " "
) -> Line:
    """A card's title, between its gem and its level if it rides on the body."""
    kind = kind_of(card.family)
    title = tr(card.title), BOLD + skin.ink(kind)
    if not card.top_level():
        return (title,)
    pips = " " + "●" * level + "○" * (card.top_level() - level) if level else ""
    return *gem(card, skin, is_lit=is_lit), (gap, BOLD), title, (pips, skin.ink(kind))


def bonus_line(bonus: AnyBonus) -> Line:
    return (("★  " + tr(bonus.title), BOLD),)


def hand_lines(room: Room, skin: Skin, lit: Container[str] = ()) -> dict[CardKind, Line]:
    """A line for each card that is held. A bracket joins two that are fused."""
    lines, levels = {}, room.cards
    for slot in room.slots:
        for card, bracket in zip(slot, "╭╰" if len(slot) > 1 else " ", strict=True):
            lines[card] = card_line(card, skin, levels[card], is_lit=card.name in lit, gap=bracket)
    return lines


def slot_line(room: Room, slot: tuple[CardKind, ...], skin: Skin) -> Line:
    """A slot's card, or both of its cards, in one line."""
    if len(slot) == 1:
        return card_line(slot[0], skin, room.cards[slot[0]])
    return *card_line(slot[0], skin), (" + ", BOLD), *card_line(slot[1], skin)


def worth_words(worth: Worth) -> str:
    """What a card has done, besides the points that it has brought."""
    if worth.deed:
        return worth.deed
    if worth.segments:
        return tr_n("+{count} segment", "+{count} segments", worth.segments)
    if not worth.acts:
        return tr("family bonus only") if worth.points else tr("never acted")
    if worth.points:
        return ""
    return tr_n("acted {count:,} time", "acted {count:,} times", worth.acts)
