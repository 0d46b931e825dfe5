"""The offer of cards between two rooms, and the choice of one to give up."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Button, Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.card import CardKind
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.engine import Direction
from snake_tui.engine.game import Action
from snake_tui.number_words import Spelled
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.lines import flowed
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.pages.dialog import Dialog

WIDE_COLUMNS, HELD_COLUMNS = 80, 25
NO_CARD = Direction.DOWN

Answer = Direction | Action


class CardButton(Button):
    BINDINGS = Choice.BINDINGS

    def __init__(self, lines: Sequence[Content], *, disabled: bool = False) -> None:
        super().__init__(compact=True, disabled=disabled)
        self._lines = lines
        self.active_effect_duration = 0
        self.write_face(is_flat=True)

    def write_face(self, *, is_flat: bool) -> None:
        """Write the card's text. Cards that lie one above the other have few rows each."""
        lines = self._lines
        if is_flat:
            lines = [Content("  ").join(lines[:2]), Content(". ").join(lines[2:])]
        self.label = Content("\n").join(lines)


class Offer(Dialog[Answer]):
    """The dialog of an offer. It gives the move that takes a card, rerolls, or takes none."""

    CSS_PATH = sheets("kit/dialog", "descent")
    AUTO_FOCUS = "CardButton, Choice"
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
        lines: list[str | Content] = [news, Content.styled(ahead, "dim")]
        super().__init__(room.offer_heading(), lines, choices, guard=guard)
        self._room = room

    def extras(self) -> ComposeResult:
        room, skin = self._room, self.context.skin
        buttons = [
            CardButton(_face(room, card, key, skin), disabled=not room.can_afford(card))
            for key, card in enumerate(room.offer, 1)
        ]
        self._results |= dict(zip(buttons, MOVE_FOR_CARD, strict=False))
        yield Container(*buttons, id="offer")
        if held := [looks.card_line(card, skin, level) for card, level in room.cards.items()]:
            rows = flowed(held, 3 * HELD_COLUMNS, HELD_COLUMNS)
            yield Static(Text("\n").join(Text.assemble(*row) for row in rows), id="hand")

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        for button in self.query(CardButton):
            button.write_face(is_flat=self.app.size.width < WIDE_COLUMNS)

    def result_for(self, key: str) -> Answer | None:
        for number, button in enumerate(self.query(CardButton), 1):
            if key == str(number) and not button.disabled:
                return self._results[button]
        return super().result_for(key)


class GiveUp(Dialog[int]):
    """The dialog that asks which card makes way for a new one. It gives that card's slot."""

    CSS_PATH = sheets("kit/dialog", "descent")
    AUTO_FOCUS = "CardButton"

    def __init__(self, room: Room, card: CardKind) -> None:
        question = tr("Give up which card for {card}?", card=tr(card.title))
        super().__init__(question, [Content.styled(card.text(room.level_after(card)), "dim")])
        self._room, self._card = room, card

    def extras(self) -> ComposeResult:
        room, skin = self._room, self.context.skin
        buttons = []
        for slot, (card, level) in enumerate(room.cards.items()):
            after = [self._card, *(other for other in room.cards if other.name != card.name)]
            kept = room.edition.bonuses_for(after)
            lost = [bonus for bonus in room.edition.bonuses_for(room.cards) if bonus not in kept]
            warning = tr("You would lose {bonus}", bonus=tr(lost[0].title)) if lost else ""
            title = _numbered(slot + 1, looks.card_title(card, skin, level))
            lines = title, Content.styled(warning, "$text-error"), Content(card.text(level))
            buttons.append(CardButton(lines))
        self._results |= {button: slot for slot, button in enumerate(buttons)}
        yield Container(*buttons, id="slots")

    def result_for(self, key: str) -> int | None:
        return next((slot for slot in self._results.values() if key == str(slot + 1)), None)


def _numbered(key: int, title: Text) -> Content:
    return Content.from_rich_text(Text.assemble((f"{key} ", "bold"), title))


def _face(room: Room, card: CardKind, key: int, skin: Skin) -> list[Content]:
    price, level = room.price(card), room.level_after(card)
    words = tr("Costs {price}, leaves {rest}", price=price, rest=room.length - price)
    cost = Content.styled(words if price else tr("Free"), "$text-accent")
    if not room.can_afford(card):
        cost = Content(tr("Costs {price}: too much", price=price))
    lines = [_numbered(key, looks.card_title(card, skin, level)), cost, Content(card.text(level))]
    if price and room.can_afford(card) and room.is_risky(card):
        lines.append(Content.styled(tr("One crash is then fatal"), "$text-error"))
    if gain := _gain(room, card):
        lines.append(Content.styled(gain, "bold $text-success"))
    if category := card.category():
        lines.append(Content.styled(category, "dim"))
    return lines


def _gain(room: Room, card: CardKind) -> str:
    """The best that a card would do for the hand."""
    if card in room.cards:
        return tr("Raises its level")
    for bonus in room.edition.bonuses_for([*room.cards, card]):
        if bonus not in room.edition.bonuses_for(room.cards):
            place = Spelled(1 + sum(other.family is card.family for other in room.cards))
            return tr("{place:Nth} of its family: {bonus}", place=place, bonus=tr(bonus.title))
    partners = [other for other in room.edition.partners(card) if other in room.cards]
    return tr("Pairs with {card}", card=tr(partners[0].title)) if partners else ""
