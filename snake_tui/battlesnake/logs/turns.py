"""The turns of a saved game that make sense, each as a request."""

from collections.abc import Iterator

from snake_tui.battlesnake import protocol
from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.battlesnake.logs import frames
from snake_tui.battlesnake.logs.gathering import no_turn
from snake_tui.battlesnake.logs.joining import SavedGame
from snake_tui.errors import InputError
from snake_tui.matches.lineup import MAX_NAME, USUAL_TIMEOUT_MS, Lineup, Seat, SeatKind
from snake_tui.text import printable
from snake_tui.translation import tr

Size = tuple[int, int]


class Turns:
    """The readable turns of a game.

    `last_seen` is the last position on which each seat lives. `size` is for bare frames.

    A bot's own log lacks the turns after its death. `farewell` is its snake as `/end` then told it.
    """

    lineup: Lineup

    def __init__(self, game: SavedGame, size: Size | None) -> None:
        self.game, self.numbers, self.ids = game, list[int](), list[str]()
        self.last_seen: dict[int, int] = {}
        self.farewell: Json | None = None
        self.is_own_log = len(game.yous) == 1 and not (game.has_header or game.has_result)
        self._size, self._is_size_assumed, self._fault = size, False, (game.broken_line, "")
        for number in sorted(game.boards):
            try:
                self._take(number)
            except InputError as error:
                if not self._fault[1]:
                    self._fault = game.boards[number].line, str(error)
        if not self.numbers:
            raise no_turn(*self._fault)

    @property
    def is_finished(self) -> bool:
        left = sum(seen == len(self.numbers) - 1 for seen in self.last_seen.values())
        return left <= (0 if self.lineup.is_solo else 1)

    def request(self, position: int) -> Json:
        return self._request(self.numbers[position])

    def notes(self) -> Iterator[str]:
        """What is missing, and what was assumed in its place."""
        game, (line, fault), first, last = self.game, self._fault, self.numbers[0], self.numbers[-1]
        if line:
            unread = tr("Line {line} cannot be read.", line=line)
            yield f"{unread} ({fault})" if fault else unread
        if game.has_frames and not game.info:
            if self._is_size_assumed:
                size = self.lineup.level.name
                yield tr("The file gives no size, so {size} is assumed.", size=size)
                yield tr("Use --size to change that.")
            yield tr("The file gives no rules, so the standard ones are assumed.")
        if game.only_you is not None and game.only_you not in self.ids:
            yield tr("Its `you` is not among the living snakes; --you names another.")
        if missing := last + 1 - first - len(self.numbers):
            yield tr("Turns that are missing: {count}.", count=missing)
        if not (self.is_finished or game.has_result or (first == last and not game.has_header)):
            yield tr("It ends on turn {turn}, before the game does.", turn=last)

    def _request(self, number: int) -> Json:
        game, body = self.game, protocol.parse(self.game.boards[number].text)
        if game.has_frames:
            width, height = self._size_of_frames()
            board = {"height": height, "width": width} | body
            body = {"game": frames.game_of(game.info or {}), "turn": number, "board": board}
        else:  # Frames say who is dead, so there a head outside means a wrong size.
            body["board"]["snakes"] = protocol.living_snakes(body["board"])
        return body

    def _size_of_frames(self) -> Size:
        if info := self.game.info:
            return whole(info["width"]), whole(info["height"])
        if self._size is None:
            side = frames.likely_side(self.game.reach, self.game.deaths.values())
            self._size, self._is_size_assumed = (side, side), True
        return self._size

    def _take(self, number: int) -> None:
        if self.numbers and (self.farewell or self.is_finished):
            return  # The official tool sends the last board again.
        body = self._request(number)
        snakes, game = body["board"]["snakes"], object_in(body, "game")
        rules = self.lineup.rules if self.numbers else protocol.rules_in(game)
        level, ids = (
            protocol.world_in(body["board"], rules, number, snakes).level,
            [str(snake["id"]) for snake in snakes],
        )
        if not self.numbers:
            if not snakes:
                raise InputError(tr("no snake is alive"))
            names = (
                printable(str(snake.get("name") or snake["id"])[:MAX_NAME]) for snake in snakes
            )
            seats = tuple(Seat(name, SeatKind.BOT) for name in names)
            timeout_ms = whole(game.get("timeout") or USUAL_TIMEOUT_MS)
            self.lineup, self.ids = Lineup(rules, level, seats, 0, timeout_ms), ids
        elif self.is_own_log and number > self.numbers[-1] + 1 and self.game.yous.isdisjoint(ids):
            self.farewell = body.get("you")
            return
        latest = len(self.numbers) - 1
        seen = [
            self.last_seen.get(self.ids.index(snake), -1) if snake in self.ids else None
            for snake in ids
        ]
        if level.name != self.lineup.level.name or any(last != latest for last in seen):
            raise InputError(tr("it is not a later turn of the same game"))
        self.last_seen |= dict.fromkeys(map(self.ids.index, ids), latest + 1)
        self.numbers.append(number)
