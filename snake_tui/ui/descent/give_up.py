"""The choice of a card to give up for a new one."""

from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.card import CardKind
from snake_tui.descent.readouts import AnyBonus
from snake_tui.descent.room import Room
from snake_tui.translation import tr
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets import figures
from snake_tui.ui.descent.widgets.card_button import CardButton, content_of
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.lines import BOLD
from snake_tui.ui.pages.dialog import Dialog


class _Value(NamedTuple):
    """How much a slot's cards would be missed. An earlier field outweighs all later ones."""

    has_top_scorer: bool
    is_needed: bool
    is_just_bought: bool
    levels: int
    points: int


class GiveUp(Dialog[int]):
    """The dialog that asks which card makes way for a new one. It gives that card's slot."""

    CSS_PATH = sheets("kit/dialog", "descent")
    AUTO_FOCUS = "CardButton.-advised"

    def __init__(self, room: Room, card: CardKind, guard: KeyGuard) -> None:
        super().__init__(tr("Give up which card for {card}?", card=tr(card.title)), guard=guard)
        self._room, self._card, self._worths = room, card, room.worths

    def extras(self) -> ComposeResult:
        room, card = self._room, self._card
        level = room.level_after(card)
        title = Text.assemble(*looks.card_line(card, self.context.skin, level))
        yield Static(Text("\n").join([title, Text(card.text(level))]), id="new-card")
        weakest = min(room.slots, key=self._value)
        buttons = [
            CardButton(self._lines(key, slot), is_advised=slot == weakest)
            for key, slot in enumerate(room.slots, 1)
        ]
        self._results |= {button: slot for slot, button in enumerate(buttons)}
        yield Container(*buttons, id="slots")

    def result_for(self, key: str) -> int | None:
        return next((slot for slot in self._results.values() if key == str(slot + 1)), None)

    def _bonuses_needing(self, slot: tuple[CardKind, ...]) -> list[AnyBonus]:
        """Those that would go with a slot, whether they are held or come with the new card."""
        edition, cards = self._room.edition, {*self._room.cards, self._card}
        kept = edition.bonuses_for(cards - set(slot))
        return [bonus for bonus in edition.bonuses_for(cards) if bonus not in kept]

    def _value(self, slot: tuple[CardKind, ...]) -> _Value:
        room, worths = self._room, self._worths
        points = sum(worths[card.name].points for card in slot)
        top_scorer = max(room.cards, key=lambda card: worths[card.name].points)
        return _Value(
            has_top_scorer=points > 0 and top_scorer in slot,
            is_needed=bool(self._bonuses_needing(slot)),
            is_just_bought=any(card in room.taken for card in slot),
            levels=sum(room.cards[card] for card in slot),
            points=points,
        )

    def _lines(self, key: int, slot: tuple[CardKind, ...]) -> list[Content]:
        room, lines = self._room, list[Content]()
        titles = looks.hand_lines(room, self.context.skin)
        for card in slot:
            worth = self._worths[card.name]
            has_scored = worth.points and worth.acts
            done = figures.points(worth.points) if has_scored else looks.worth_words(worth)
            number = f"{key} " if card is slot[0] else "  "
            heading = [content_of(((number, BOLD), *titles[card]))]
            heading.append(Content.styled(done, "dim"))
            for bonus in self._bonuses_needing(slot):
                if bonus.family is card.family:
                    warning = tr("Needed for {bonus}", bonus=tr(bonus.title))
                    heading.append(Content.styled(warning, "$text-error"))
            lines += Content("  ").join(heading), Content(card.text(room.cards[card]))
        return lines
