"""What each card has brought, at the end of a run."""

from snake_tui.descent.readouts import Worth
from snake_tui.descent.room import Room
from snake_tui.translation import tr
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets import figures
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.facts import bar
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, FlowingLines, flowed, padded
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line

TITLE_COLUMNS, POINTS_COLUMNS, DEED_COLUMNS = 22, 15, 20
MOST_ROWS = 8  # With more cards than this, two share a row.


class Worths(UsesContext, FlowingLines):
    """Each card and bonus, with the points that it brought, and whatever else it did."""

    def __init__(self, room: Room) -> None:
        super().__init__(id="worths")
        self._room = room

    def lines_for(self, width: int) -> list[Line]:
        room, skin, worths = self._room, self.context.skin, self._room.worths
        cards = (card for card in room.edition.cards if card in room.cards or card.name in worths)
        titles = {card.name: looks.card_line(card, skin, room.cards.get(card, 0)) for card in cards}
        if not (worths and titles):
            return flowed(list(titles.values()), width, TITLE_COLUMNS) or [((tr("No cards"), DIM),)]
        titles |= {bonus.name: looks.bonus_line(bonus) for bonus in room.family_bonuses}
        ranked = sorted(worths.items(), key=lambda item: item[1], reverse=True)
        is_paired = len(ranked) > MOST_ROWS and width >= 2 * (TITLE_COLUMNS + POINTS_COLUMNS)
        column = width // 2 if is_paired else width
        most = max(1, ranked[0][1].points)
        lines = [
            padded(titles[name], TITLE_COLUMNS)
            + self._figures(worth, most, column - TITLE_COLUMNS - (1 if is_paired else 0))
            for name, worth in ranked
        ]
        return flowed(lines, width, column)

    def _figures(self, worth: Worth, most: int, width: int) -> Line:
        """A bar, the points and the deed, or where those do not fit, the one that says most."""
        points, deed = (
            figures.points(worth.points) if worth.points else "",
            looks.worth_words(worth),
        )
        bar_columns = width - POINTS_COLUMNS - DEED_COLUMNS
        if bar_columns < 0:
            return ((words.right(words.shortened(points or deed, width), width), BOLD),)
        return (
            *bar(worth.points / most, bar_columns, self.context.skin.ink(Kind.GOLDEN)),
            (words.right(points, POINTS_COLUMNS), BOLD),
            (words.right(deed, DEED_COLUMNS), DIM if points else BOLD),
        )
