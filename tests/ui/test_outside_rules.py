"""A piece and a ruleset that the package knows nothing of are played, recorded and drawn."""

from dataclasses import replace

from snake_tui.engine.events import Died, Fate
from snake_tui.engine.party import PARTY
from snake_tui.engine.world import Marker, Piece
from snake_tui.formats.match_file import dump_match, read_match, verify_match
from snake_tui.levels import arenas
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import Match, MatchOptions, Reply
from snake_tui.system.documents import parse_document
from snake_tui.ui import routes
from tests.ui.player import playing


class Mine(Piece):
    """Lies two cells ahead of the first snake from the third tick on."""

    cell = None

    def update(self, world):
        if world.tick == 2:
            snake, ahead = world.contestants[0].snake, world.terrain.ahead
            self.cell = ahead(ahead(snake.head, snake.heading), snake.heading)
            world.latest.changed.append(self.cell)

    def catches(self, world, contestant):
        return Fate.HAZARD if contestant.target == self.cell else None

    def markers(self, world):
        return {self.cell: Marker("hazard", text="!!")} if self.cell else {}


def grow_always(world):
    for contestant in world.alive:
        contestant.owed += 1


MINED = replace(
    PARTY.with_settings(rounds_to_win=1),
    name="mined",
    pieces=(Mine,),
    steps=(grow_always, *PARTY.steps),
)


def lineup():
    return Lineup(MINED, arenas.empty_arena((20, 14)), parse_seats(["Ann=human", "Bo=human"]), 1)


def test_they_are_played_and_their_record_is_read_back(monkeypatch):
    match = Match(lineup())
    while not match.is_over:
        match.step([Reply(), Reply()])
    [death] = [event for event in match.world.latest.events if isinstance(event, Died)]
    assert (death.seat, death.how.fate, death.how.tick) == (0, Fate.HAZARD, 4)
    assert (match.winner, match.world.contestants[1].length) == (1, 7)

    monkeypatch.setitem(RULES, MINED.name, MINED)
    replay = read_match(parse_document(dump_match(match.record)))
    assert verify_match(replay)[1] == [] and replay.record.play().fates == match.fates


async def test_they_are_drawn_on_the_live_page():
    async with playing() as player:
        await player.go(routes.MATCH(lineup(), MatchOptions()))
        await player.tick(3)
        await player.play_turns(1)
        assert "!!" not in player.text
        await player.play_turns(1)
        player.sees("!!", "mined")
        await player.play_turns(2)
        player.sees("Ann died in a hazard", "Bo takes the round")
