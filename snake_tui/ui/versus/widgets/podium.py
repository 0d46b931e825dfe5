"""The first three of a match on their steps, and the others below."""

from rich.text import Text
from textual.widgets import Static

from snake_tui.play.series import Series
from snake_tui.ui.kit import words
from snake_tui.ui.kit.look import snakes
from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.skin import Skin
from snake_tui.ui.kit.widgets.lines import REVERSE

STEP_COLUMNS = 13
LEFT_TO_RIGHT = (1, 0, 2)
_STEPS = Kind.GOLDEN, Kind.GHOST, Kind.DOOR  # For their gold, silver and bronze.


def podium(series: Series, skin: Skin) -> Static:
    seats, ranking = series.lineup.seats, series.ranking
    looks = snakes.for_seats([seat.kind for seat in seats])
    most = series.world.rules.settings.rounds_to_win

    def rounds(seat: int) -> str:
        return "★" * series.wins[seat] + "☆" * (most - series.wins[seat])

    def column(place: int) -> list[Text]:
        seat = ranking[place]
        ink = skin.ink(Kind.BODY, looks[seat])
        name = words.centred(words.shortened(seats[seat].title, STEP_COLUMNS), STEP_COLUMNS)
        snake = Text.assemble("  ", *skin.snake_sample(looks[seat], seat + 1), "   ")
        step = [f"{place + 1}  {rounds(seat)}", *[""] * (2 - place)]
        rows = [
            Text(name, ink),
            snake,
            *(Text(it.center(STEP_COLUMNS), skin.ink(_STEPS[place]) + REVERSE) for it in step),
        ]
        return [Text(" " * STEP_COLUMNS)] * place + rows

    columns = [column(place) for place in LEFT_TO_RIGHT if place < len(seats)]
    lines = [Text(" ").join(row) for row in zip(*columns, strict=True)]
    lines += (
        Text(f"{place}  {words.fitted(seats[seat].title, 33)}{rounds(seat):>5}")
        for place, seat in enumerate(ranking[3:], 4)
    )
    return Static(Text("\n").join(lines), id="podium")
