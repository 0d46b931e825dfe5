"""All of Descent's cards: what each does, or how to get it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.descent.card import CardKind
from snake_tui.descent.editions import latest
from snake_tui.descent.unlocks import Unlocks, how_to_get
from snake_tui.descent.wording import CardCount
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.kit import words
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.pages.page import Page

TITLE_COLUMNS = 19


class _Cards(Menu):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select"


class CollectionScreen(Page[None]):
    CSS_PATH = sheets("descent")
    AUTO_FOCUS = "Menu"
    heading = tr_noop("Collection")

    def __init__(self, unlocks: Unlocks) -> None:
        super().__init__()
        self._edition = latest()
        self._own, self._detail = unlocks.cards, Static(id="about-card")
        self._listed = sorted(self._edition.cards, key=lambda card: card not in self._own)

    def content(self) -> ComposeResult:
        menu = _Cards(browse=True)
        menu.set_options(map(self._row, self._listed))
        menu.highlighted = 0
        yield Vertical(menu, self._detail, id="collection")

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        card = self._listed[event.option_index]
        levels = " / ".join(map(str, card.by_level))
        bonus = next(bonus for bonus in self._edition.bonuses if bonus.family is card.family)
        cards = CardCount(self._edition.cards_for_a_bonus)
        with_kin = tr("With {cards:word} of the family: {bonus}", cards=cards, bonus=bonus.text())
        facts = [f"{card.category()}.", tr("By level: {numbers}", numbers=levels) + "."]
        if pairs := self._edition.partners(card)[:3]:
            titles = ", ".join(tr(partner.title) for partner in pairs)
            facts.append(tr("Pairs with {card}", card=titles))
        lines = [
            Content.styled(card.text(), "bold"),
            Content(" ".join(facts)),
            Content.styled(with_kin, "dim"),
        ]
        if card not in self._own:
            lines.append(Content.styled(_locked(card), "$text-accent"))
        self._detail.update(Content("\n").join(lines), layout=False)

    def _row(self, card: CardKind) -> Content:
        if card not in self._own:
            title = words.left(f" · {tr(card.title)}", TITLE_COLUMNS)
            return Content.styled(title + _locked(card), "italic dim")
        segment = looks.segment(card, self.context.skin)
        row = Text.assemble(*segment, " ", (tr(card.title), "bold"))
        row.truncate(TITLE_COLUMNS, pad=True)
        return Content.from_rich_text(row + Text(card.text()))


def _locked(card: CardKind) -> str:
    return tr("Locked: {task}", task=how_to_get(card.name))
