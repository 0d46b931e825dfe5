"""Tours of matches, and of the viewers of recorded ones."""

from snake_tui.controls.steering import KeyGuard
from snake_tui.formats.recordings import load_recording
from snake_tui.levels import arenas
from snake_tui.matches import rivals
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import Match, MatchOptions, Reply
from snake_tui.matches.rivals.view import view_of
from snake_tui.ui import routes
from snake_tui.ui.versus.dialogs import MatchOver
from tests.helpers import FIXTURES, log_of
from tests.workbench.games import SHAPES


async def lobby(player):
    await player.choose("Versus")
    player.sees(
        "Start the match",
        "Person",
        "Meadow",
        "Player steers with ↑←↓→",
        "Noodle (easy)",
        "Chases apples",
    )


async def seat_keys(player):
    await player.go(routes.LOBBY())
    await player.click("Change the keys")
    player.sees("Player 1", "Player 4", "5 2")


async def duel(player):
    lineup = Lineup(RULES["party"], arenas.arena("meadow"), parse_seats(["human", "easy"]), 1)
    await player.go(routes.MATCH(lineup, MatchOptions(think_ms=20_000)))
    await player.tick(3)
    await player.play_turns(4)
    player.sees("Meadow", "Round 1, first to 3", "Apples", "Catches", "P Pause")


async def match(player):
    lineup = Lineup(
        RULES["party"],
        arenas.arena("pinwheel"),
        parse_seats(["Ann=human", "normal", "easy", "normal"]),
        1,
    )
    await player.go(routes.MATCH(lineup, MatchOptions(think_ms=20_000)))
    await player.tick(3)
    await player.play_turns(40)
    player.sees("Pinwheel", "first to 3", "Walls close", "Ann hit a wall", "Skip to the end")


async def podium(player):
    seats = parse_seats(["Ann=human", "easy", "normal", "Bo=human"])
    lineup = Lineup(RULES["party"], arenas.arena("meadow"), seats, 1)
    match = Match(lineup)
    while not match.is_over:
        if match.world.is_over:
            match.next_round()
        moves = {n: rivals.safe_move(view_of(match.world, n)) for n in (0, 1, 2)}
        match.step([Reply(moves.get(seat)) for seat in range(4)])
    await player.app.push_screen(MatchOver(match, KeyGuard()))
    await player.settle()
    player.sees("wins", "1  ★★★", "4  Bo", "Longest snake", "Rematch")


async def match_viewer(player):
    await player.go(routes.MATCH_REPLAY(load_recording(FIXTURES / "match-1-royale.json").record))
    await player.press("d", "left")
    player.sees("Royale", "0 ms", "M More")


async def more_in_the_viewer(player):
    await match_viewer(player)
    await player.press("m")
    player.sees("Next death", "Save as a test", "Ask the bot again", "Export")


async def lost_turn(player):
    await player.go(routes.RECORDING(log_of(SHAPES["a download"])))
    await player.press("x")
    player.sees("It lost on turn 1.", "Safe: right.", "X Why")


async def game_list(player):
    games = [log_of(SHAPES[shape]) for shape in ("a download", "own log")]
    games[0].source, games[1].source = "lost/download.json", "a-long-name-for-a-log-of-my-own.txt"
    await player.go(routes.RECORDING(games))
    player.sees("download.json", "Ann, Bo", "Standard", "Turn 4")
