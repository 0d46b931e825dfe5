"""All of Descent's cards: what each does, or how to get it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.editions import latest
from snake_tui.descent.unlocks import Unlocks, how_to_get
from snake_tui.descent.wording import CardCount
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.kit.words import left, wrapped
from snake_tui.ui.pages.page import Page

TITLE_COLUMNS, PADDING_COLUMNS = 19, 2
LEAST_FOR_FAMILY, LEAST_FOR_TEXT = 12, 44  # Columns beside a title.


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
        self._own = unlocks.cards
        self._listed = sorted(self._edition.cards, key=lambda card: card not in self._own)
        self._menu, self._spare_columns = _Cards(browse=True), 0
        self._card, self._family = (
            titled(Static(id="about-card")),
            titled(Static(id="about-family")),
        )

    def content(self) -> ComposeResult:
        count = f"{len(self._own)}/{len(self._listed)}"
        with Container(id="collection", classes="row"):
            yield titled(self._menu.add_class("-flush"), tr("Cards"), count)
            yield Vertical(self._card, self._family)

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._fit_list())
        self._fit_list()

    def _fit_list(self) -> None:
        menu = self._menu
        spare = (
            menu.size.width - menu.styles.scrollbar_size_vertical - TITLE_COLUMNS - PADDING_COLUMNS
        )
        if spare != self._spare_columns:
            self._spare_columns, highlighted = spare, menu.highlighted or 0
            menu.set_options(map(self._row, self._listed)).highlighted = highlighted

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        card = self._listed[event.option_index]
        self._show_family(card.family)
        levels = " / ".join(map(str, card.by_level))
        lines = [Content.styled(card.text(), "bold")]
        lines.append(Content(tr("By level: {numbers}", numbers=levels)))
        if card not in self._own:
            lines.append(Content.styled(_locked(card), "$text-accent"))
        if partners := self._edition.partners(card):
            titles = ", ".join(tr(partner.title) for partner in partners)
            lines += Content(), Content(tr("Pairs with {card}", card=titles))
        retitle(self._card, tr(card.title), tr(card.rarity.value))
        self._card.update(Content("\n").join(lines))

    def _show_family(self, family: ExitLabel) -> None:
        bonus = next(bonus for bonus in self._edition.bonuses if bonus.family is family)
        count = CardCount(self._edition.cards_for_a_bonus)
        words = tr("With {cards:word} of the family: {bonus}", cards=count, bonus=bonus.text())
        retitle(self._family, tr(family.title))
        self._family.update(Content(words))

    def _row(self, card: CardKind) -> Content:
        words = ("\n" + " " * TITLE_COLUMNS).join(wrapped(self._beside(card), self._spare_columns))
        if card not in self._own:
            title = left(f" · {tr(card.title)}", TITLE_COLUMNS if words else 0)
            return Content.styled(title + words, "italic dim")
        row = Text.assemble(*looks.gem(card, self.context.skin), " ", (tr(card.title), "bold"))
        if words:
            row.truncate(TITLE_COLUMNS, pad=True)
        return Content.from_rich_text(row + Text(words))

    def _beside(self, card: CardKind) -> str:
        """As much of a card as the list has room for."""
        if self._spare_columns >= LEAST_FOR_TEXT:
            return card.text() if card in self._own else _locked(card)
        if self._spare_columns >= LEAST_FOR_FAMILY:
            return tr(card.family.title) if card in self._own else tr("locked")
        return ""


def _locked(card: CardKind) -> str:
    return tr("Locked: {task}", task=how_to_get(card.name))
