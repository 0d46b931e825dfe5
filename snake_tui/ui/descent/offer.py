"""The offer of cards between two rooms."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.card import CardKind
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.engine import Direction
from snake_tui.engine.game import Action
from snake_tui.number_words import Spelled
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets.card_button import OfferedCard, content_of
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.lines import flowed
from snake_tui.ui.kit.words import wrapped
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.pages.dialog import Dialog

WIDE_COLUMNS, HELD_COLUMNS = 80, 25
CARD_COLUMNS, CARD_ROWS = 21, 11  # For a card's words, in a window of 80×24.
PARTNERS_ROWS = 3
NO_CARD = Direction.DOWN

Answer = Direction | Action


class Offer(Dialog[Answer]):
    """The dialog of an offer. It gives the move that takes a card, rerolls, or takes none."""

    CSS_PATH = sheets("kit/dialog", "descent")
    AUTO_FOCUS = "CardButton.-advised, Choice"
    BINDINGS = [bind("escape", "back", tr_noop("Save and leave"))]

    def __init__(self, room: Room, guard: KeyGuard) -> None:
        news = tr("Cards cost segments. You have {length}.", length=room.length)
        title, task = room.words_behind(room.exit_taken)
        ahead = tr("Next is {room}: {goal}", room=title, goal=task)
        choices: dict[Answer, tuple[str, str]] = {NO_CARD: (tr("Take none"), "n")}
        if room.taken:
            choices[NO_CARD] = tr("Go on"), "n"
        if room.reroll_price is not None:
            choices[Action.KEY] = tr("Reroll for {price}", price=room.reroll_price), "r"
        lines: list[str | Content] = [
            Content(" ").join([Content(news), *_slots(room)]),
            *_fusion(room),
            Content.styled(ahead, "dim"),
        ]
        super().__init__(room.offer_heading(), lines, choices, guard=guard)
        self._room = room

    def extras(self) -> ComposeResult:
        room, skin = self._room, self.context.skin
        buttons = [
            OfferedCard(
                key,
                _face(room, card, skin),
                is_advised=room.is_safe_to_take(card) and not room.why_idle(card),
                disabled=not room.can_take(card),
            )
            for key, card in enumerate(room.offer, 1)
        ]
        self._results |= dict(zip(buttons, MOVE_FOR_CARD, strict=False))
        yield Container(*buttons, id="offer")
        if held := [looks.slot_line(room, slot, skin) for slot in room.slots]:
            rows = flowed(held, 3 * HELD_COLUMNS, HELD_COLUMNS)
            yield Static(Text("\n").join(Text.assemble(*row) for row in rows), id="hand")

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        for button in self.query(OfferedCard):
            button.write_face(is_flat=self.app.size.width < WIDE_COLUMNS)

    def result_for(self, key: str) -> Answer | None:
        for number, button in enumerate(self.query(OfferedCard), 1):
            if key == str(number) and not button.disabled:
                return self._results[button]
        return super().result_for(key)


def _slots(room: Room) -> list[Content]:
    """How full the hand is, if it can be."""
    if room.slot_count is None:
        return []
    words = tr("Slots: {used} of {count}.", used=len(room.slots), count=room.slot_count)
    if not room.gains_a_slot:
        return [Content(words)]
    return [Content(words), Content.styled(tr("One is new!"), "bold $text-success")]


def _fusion(room: Room) -> list[Content]:
    """The cards that would fuse if a new one were taken, or else what would make two fuse."""
    if pair := next(filter(None, map(room.would_fuse, room.offer)), None):
        one, other = (tr(card.title) for card in pair)
        words = tr("For a new card, {one} and {other} fuse into one slot.", one=one, other=other)
        return [Content.styled(words, "bold $text-success")]
    unfused = sum(len(slot) == 1 for slot in room.slots)
    if room.can_fuse and unfused >= 2 and any(map(room.needs_a_slot, room.offer)):
        return [Content(tr("Raise two cards to their top level, and they fuse to make room."))]
    return []


def _face(room: Room, card: CardKind, skin: Skin) -> list[Content]:
    if room.is_sold(card):
        return [content_of(looks.card_line(card, skin)), Content(tr("Sold"))]
    price, level = room.price(card), room.level_after(card)
    words = tr("Costs {price}, leaves {rest}", price=price, rest=room.length - price)
    cost = Content.styled(words if price else tr("Free"), "$text-accent")
    if not room.can_afford(card):
        cost = Content(tr("Costs {price}: too much", price=price))
    lines = [content_of(looks.card_line(card, skin, level)), cost, Content(card.text(level))]
    warnings = [room.why_idle(card)]
    if room.can_afford(card) and not room.is_safe_to_take(card):
        warnings.append(tr("One crash is then fatal"))
    lines += (Content.styled(warning, "$text-error") for warning in warnings if warning)
    lines += (Content.styled(gain, "$text-success") for gain in _gains(room, card))
    rows_used = sum(len(wrapped(line.plain, CARD_COLUMNS)) for line in lines)
    if pairing := _pairing(room, card, CARD_ROWS - rows_used):
        lines.append(Content.styled(pairing, "$text-success"))
    if category := card.category():
        lines.append(Content.styled(category, "dim"))
    return lines


def _gains(room: Room, card: CardKind) -> Iterator[str]:
    """What a card would do for the hand."""
    if card in room.cards:
        yield tr("Raises its level")
    held, edition = room.cards, room.edition
    for bonus in edition.bonuses_for({*held, card}):
        if bonus not in edition.bonuses_for(held):
            place = Spelled(1 + sum(other.family is card.family for other in held))
            yield tr("{place:Nth} of its family: {bonus}", place=place, bonus=tr(bonus.title))


def _pairing(room: Room, card: CardKind, rows_left: int) -> str:
    """The held cards that a card pairs with. Where their names would not fit, they are counted."""
    all_partners = room.edition.partners(card)
    partners = [other for other in room.cards if other in all_partners]
    if not partners or room.why_idle(card):
        return ""
    named = tr("Pairs with {card}", card=", ".join(tr(other.title) for other in partners))
    if len(wrapped(named, CARD_COLUMNS)) <= min(rows_left, PARTNERS_ROWS):
        return named
    return tr_n("Pairs with {count} card", "Pairs with {count} cards", len(partners))
