"""The three cards between two rooms."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Button, Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.cards.card import Card
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.engine import Direction
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.pages.dialog import Dialog

WIDE_COLUMNS = 80
NO_CARD = Direction.DOWN


class CardButton(Button):
    BINDINGS = Choice.BINDINGS

    def __init__(self, room: Room, place: int, skin: Skin) -> None:
        super().__init__(compact=True)
        self._lines = _face(room, card := room.offer[place], place + 1, skin)
        self.move, self.disabled = MOVE_FOR_CARD[place], not room.can_afford(card)
        self.active_effect_duration = 0
        self.write_face(is_flat=False)

    def write_face(self, *, is_flat: bool) -> None:
        """Write the card's text.

        In a small terminal the cards lie one above the other, with few rows each.
        """
        lines = self._lines
        if is_flat:
            lines = [Content("  ").join(lines[:2]), Content(". ").join(lines[2:])]
        self.label = Content("\n").join(lines)


class Offer(Dialog[Direction]):
    """The dialog of an offer. It gives the move that takes a card, or `NO_CARD`."""

    CSS_PATH = sheets("kit/dialog", "descent")
    AUTO_FOCUS = "CardButton, Choice"
    BINDINGS = [bind("escape", "back", tr_noop("Save and leave"))]

    def __init__(self, room: Room, guard: KeyGuard) -> None:
        news = tr("Cards cost segments. You have {length}.", length=room.length)
        title, task = room.words_for(room.exit_taken.room, room.stage + 1)
        ahead = tr("Next is {room}: {goal}", room=title, goal=task)
        choices = {NO_CARD: (tr("Take none"), "n")}
        super().__init__(
            tr("Take a card"), [news, Content.styled(ahead, "dim")], choices, guard=guard
        )
        self._room = room

    def extras(self) -> ComposeResult:
        places = range(len(self._room.offer))
        buttons = [CardButton(self._room, place, self.context.skin) for place in places]
        self._results |= {button: button.move for button in buttons}
        yield Container(*buttons, id="offer")
        if held := looks.card_names(self._room.cards, self.context.skin):
            yield Static(Text.assemble(tr("You hold:"), " ", held), id="hand")

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        for button in self.query(CardButton):
            button.write_face(is_flat=self.app.size.width < WIDE_COLUMNS)

    def result_for(self, key: str) -> Direction | None:
        for number, button in enumerate(self.query(CardButton), 1):
            if key == str(number) and not button.disabled:
                return button.move
        return super().result_for(key)


def _face(room: Room, card: type[Card], key: int, skin: Skin) -> list[Content]:
    price = room.price(card)
    cost = Content.styled(
        tr("Costs {price}, leaves {rest}", price=price, rest=room.length - price), "$text-accent"
    )
    if not room.can_afford(card):
        cost = Content(tr("Costs {price}: too much", price=price))
    title = Content.from_rich_text(Text.assemble((f"{key} ", "bold"), looks.card_title(card, skin)))
    lines = [title, cost, Content(card.text())]
    if room.can_afford(card) and room.is_risky(card):
        lines.append(Content.styled(tr("One crash is then fatal"), "$text-error"))
    if held := [other for other in room.edition.partners(card) if other in room.cards]:
        lines.append(
            Content.styled(tr("Pairs with {card}", card=tr(held[0].title)), "bold $text-success")
        )
    return lines
