"""The way to each screen, with what must be on it. Snapshots and screenshots both take these."""

import os
from functools import partial

from snake_tui.controls.steering import KeyGuard
from snake_tui.formats.recordings import load_recording
from snake_tui.levels import arenas, packs
from snake_tui.matches import rivals
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import Match, MatchOptions, Reply
from snake_tui.matches.rivals.view import view_of
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes import CAMPAIGN, CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import Record
from snake_tui.runs.tables import TableKey
from snake_tui.server.messages import Invitation, KeyTrouble, RoomChoice
from snake_tui.storage.progress import note_clear
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.descent.looks import terms_of
from snake_tui.ui.game.opening import screen_for
from snake_tui.ui.game.screen import GameScreen
from snake_tui.ui.versus.dialogs import MatchOver
from tests.helpers import FIXTURES, autoplayed, descended, lived, log_of
from tests.server.local import visit_server
from tests.ui.sample_data import friends_lines
from tests.workbench.games import SHAPES

TOURS = {}


def tour(visit):
    TOURS[visit.__name__] = visit
    return visit


async def in_korean(player, name, size):
    """Takes a tour, whose clicks and checks are in English, and then resizes."""
    find = player.find
    player.find, player.sees = lambda words: find(tr(words)), lambda *_: None
    await TOURS[name](player)
    del player.find, player.sees
    screen = player.screen
    await player.pilot.resize_terminal(*size)
    await player.settle()
    if player.screen is not screen:  # A game has paused.
        await player.press("escape")


async def show_game(player, attempt):
    await player.app.push_screen(GameScreen(attempt, is_kept=False))
    await player.settle()
    await player.steer(attempt.run.game.tick + 3)


@tour
async def menu(player):
    player.sees("Campaign", "★ 8/108", "More", "E Emoji on or off", "Q Quit")


@tour
async def more(player):
    await player.click("More")
    player.sees("Records", "Baekjoon 3190", "Esc Back")


@tour
async def missions(player):
    await player.choose("Campaign")
    player.sees("Orchard", "★4/24", "★★☆ 21.00 s", "☆ Eat no poison", "the Ladybird skin")


@tour
async def briefing(player):
    await player.press("enter")
    player.sees("Bad Apples", "Eat 12 apples", "Eat no poison", "Start")


@tour
async def game(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(8), 250))
    player.sees(
        "The Keep", "Stage 8 of 12", "Length / longest", "✓ Gates", "reverse", "no-gate wall"
    )


@tour
async def world(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(8, packs.built_in("clockwork")), 30))
    player.sees("The Vault", "Time left", "☆ Eat every golden apple", "patrol", "door")


@tour
async def darkness(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(3, packs.built_in("caverns")), 40))
    player.sees("Lanterns", "Numbers", "dark")


@tour
async def early_phase(player):
    await player.choose("Original")
    player.sees("Apples in 5 s", "Gates in 40 s", "Steer to start")


@tour
async def pause(player):
    await player.choose("Original")
    await player.press("up", "p")
    player.sees("Paused", "Resume", "Retry", "Save and leave", "E Emoji", "Length / longest")


@tour
async def mission_complete(player):
    await player.choose("Campaign")
    await player.press("home", "enter", "enter")
    await player.steer()
    await player.press("x")
    player.sees("Stage cleared", "21.00 s +2.75", "Next stage")


@tour
async def ending(player):
    orchard = packs.built_in("orchard")
    for stage in range(3, 8):
        record, clear = Record(CAMPAIGN.setup(stage, orchard), ""), Clear(3, 7130 * stage)
        player.app.context.store.write(stage, partial(note_clear, record=record, clear=clear))
    await player.go(routes.PLAY(CAMPAIGN.setup(8, orchard), PlayOptions()))
    await player.steer()
    player.sees("Orchard complete", "21.00 s  ★★☆", "Unlocked in Settings: Bee, Ladybird, Candy")


@tour
async def death_in_a_world(player):
    await player.go(routes.PLAY(CAMPAIGN.setup(1, packs.built_in("orchard")), PlayOptions()))
    await player.steer()
    await player.press("space", "up")
    await player.tick(20)
    player.sees("a new best!", "N Name", "A retry is not ranked", "From stage 1")


@tour
async def game_over(player):
    await player.choose("Classic")
    await player.press("p")
    await player.steer(60)
    await player.tick(40)
    player.sees("Game over", "You hit a wall.", "rank 2", "Retry", "Rewind 3 s", "Menu")


@tour
async def classic_boards(player):
    await player.choose("Classic")
    player.sees("20x14 walled", "best 140", "Surprise me", "Speeding up")
    await player.click("Ice")
    await player.click("Hunter")
    player.sees("✓ Ice", "✓ Hunter", "You skid on ice")


@tour
async def twists(player):
    await show_game(player, autoplayed(CLASSIC.setup(twists=("arrows", "sparks")), 60))
    player.sees("Arrows + Sparks", "25 apples", "An arrow turns you", "fire")


@tour
async def daily(player):
    await player.choose("Daily")
    player.sees("2027-01", "Next in 12 h", "Streak: 0 days", "T Best runs")


async def show_descent(player, is_far_enough, **how):
    """The last few moves are made on screen."""
    moves = (whole := descended(is_far_enough, **how)).record.moves
    attempt = Attempt(whole.setup, PlayOptions(), moves=moves[:-2])
    await player.app.push_screen(screen_for(attempt))
    await player.settle()
    await player.follow(moves[-2:])


@tour
async def descent_crash(player):
    await player.choose("Descent")
    player.sees("Your length is your health", "Steer to start")
    await player.press("down")
    while not player.screen.world.contestants[0].is_held:
        await player.tick()
    player.sees("Crash! You lose", "Below length 3", "A crash costs")


@tour
async def descent_exits(player):
    def is_at_a_wager(room):
        return room.goal.is_met and any(terms_of(room, it.sign) for it in room.exits)

    await show_descent(player, lambda room: room.stage > 4 and is_at_a_wager(room))
    player.sees("← ", "→ ", " cards", "Hunger in")


@tour
async def descent_boss(player):
    await show_descent(player, lambda room: room.stage == 12 and room.tick == 170)
    player.sees(player.screen.room.boss.name, "Space: Spit", "× chain", "★")


@tour
async def descent_offer(player):
    await show_descent(player, lambda room: room.stage == 5 and room.is_choosing)
    await player.tick()
    player.sees("Costs", "N  Take none", "R  Reroll for 2", "Esc Save and leave")


@tour
async def descent_give_up(player):
    await show_descent(player, needs_a_slot)
    await player.tick()
    room = next(it.room for it in player.app.screen_stack if hasattr(it, "room"))
    await player.press(str(list(map(room.needs_a_slot, room.offer)).index(True) + 1))
    player.sees("Give up which card", *(card.title for card in room.cards))


def needs_a_slot(room):
    return (
        room.is_choosing and room.offer == room.offered and any(map(room.needs_a_slot, room.offer))
    )


@tour
async def descent_end(player):
    await show_descent(player, lambda room: False)
    await player.tick(20)
    player.sees("You win", "Closest call", "Seed", "Unlocked: Depth 2, Racer", "E  Endless floors")


@tour
async def descent_loss(player):
    await show_descent(player, lambda room: False, cards="none")
    await player.tick()
    player.sees("Game over", "No cards", "R  Another run")


@tour
async def descent_page(player):
    player.app.context.store.keep(descended(), "Ann")
    await player.choose("Descent")
    player.sees("Depth 2", "win at 2", "Weekly run", "Farthest room", "T Best runs")


@tour
async def collection(player):
    player.app.context.store.keep(descended(lambda room: room.stage == 2), "Ann")
    await player.choose("Descent")
    await player.click("Collection")
    player.sees("Bad Breath", "By level: 2 / 3 / 6", "Pairs with", "three of the family")


@tour
async def pit(player):
    moves = (whole := lived(3, 230)).record.moves
    await player.app.push_screen(screen_for(Attempt(whole.setup, PlayOptions(), moves=moves[:-2])))
    await player.settle()
    await player.follow(moves[-2:])
    player.sees("Place", "♦", "★", "@")


@tour
async def race(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.press("right")
    await player.tick(6)
    player.sees("Stage 3 · Race", "Ann", "Bo", "김뱀", "You")


@tour
async def race_result(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.steer()
    player.sees("Race again", "Reply", "Ann", " pts")


@tour
async def share(player):
    await player.choose("Records")
    await player.press("c")
    player.screen.query_one("#saved").display = False  # It has the path of a temporary folder.
    await player.settle()
    player.sees("Ann scored 900 points in The Course", "snake-tui race", "SNK1")


@tour
async def friends(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.press("escape")
    await player.choose("Campaign")
    await player.press("t")
    player.sees("Orchard 3", "Ann", "김뱀", "G Race")


@tour
async def high_scores(player):
    await player.choose("Records")
    player.sees("The Course", "Ann", "Gates", "2027-01-01", "Esc Back")


@tour
async def replay(player):
    await player.choose("Records")
    await player.press("enter")
    await player.tick(250)
    player.sees("Replay: Ann", "►|", "1×", "Last 3 s", "Race")


@tour
async def autopilot(player):
    await player.choose("Watch")
    await player.press("2")
    await player.tick(900)
    player.sees("Autopilot", "Take over")


@tour
async def statistics(player):
    await player.choose("Records")
    await player.press("right", "t", "up", "enter")
    player.sees("Time played", "★ 8 of 108", "earlier runs", "The Course, stage", "Worst:")


@tour
async def descent_table(player):
    player.app.context.store.keep(descended(), "Ann")
    await player.go(routes.RECORDS(TableKey("descent", "1 v2", "normal"), ""))
    player.sees("Descent II, depth 1", "Room", "Cards", "Won")


@tour
async def history(player):
    await player.choose("Records")
    await player.press("left")
    player.sees("Classic 20x14", "Runs 1 to 6", "ranked", "Esc Back")


@tour
async def settings(player):
    await player.choose("Settings")
    player.sees("snake-", "Reset the keys", "Each speed")


@tour
async def help_page(player):
    await player.press("question_mark")
    player.sees("Legend", "No-gate wall", "↑ W K")


@tour
async def puzzle_input(player):
    await player.choose("Baekjoon 3190")
    player.sees("Example 3", "A 6×6 board, 3 apples and 3 turns.")


@tour
async def puzzle(player):
    await player.choose("Baekjoon 3190")
    await player.press("down", "down", "enter", "space")
    await player.tick(10)
    player.sees("Second 10: moved to (3, 9), then turned right", "Answer   13")


@tour
async def levels(player):
    await player.choose("Levels")
    player.sees("Two Rooms", "Reach length 7", "Import")


@tour
async def pack(player):
    await player.choose("Levels")
    await player.press("t", "enter", "e", "f", "enter")
    player.sees("Pack: My Pack", "1 Two Rooms", "2 First Bite copy", "Earlier", "Take out")


@tour
async def import_card(player):
    await player.choose("Levels")
    rows = [
        "9" * 16,
        *["9" + "8" * 14 + "9"] * 3,
        "9888777777888889",
        "9" + "8" * 14 + "9",
        "9" * 16,
    ]
    await player.paste("\n".join(rows))
    player.sees("7=wall, 8=floor, 9=wall", "Legend", "Add this map")


@tour
async def editor(player):
    await player.choose("Levels")
    await player.press("n", "up", "up", "3", "space")
    player.sees("My Level", "erase", "Redo", "error:", "Play-test")


@tour
async def level_form(player):
    await player.choose("Levels")
    await player.press("e", "f", "down", "down", "down", "down", "down")
    player.sees("Rules and size", "Odds: reverse", "Patrol beat", "Challenge", "Apply")


@tour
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


@tour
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
    player.sees("Pinwheel", "first to 3", "Ann hit a wall", "Skip to the end")


@tour
async def guests_title(player):
    server = await visit_server(player, is_kept=False)
    await server.join("Bo")
    await player.settle()
    player.sees("The Pit", "Here (2): Ann (you), Bo", "nothing is kept")


@tour
async def guests_name(player):
    server = await visit_server(player, is_new=True, key_trouble=KeyTrouble.MISSING)
    await server.join("Bo")
    await player.go(routes.WELCOME())
    await player.press("B", "o", "enter")
    player.sees("another SSH", "What should the others call you?", "Bo is taken.", "-i KEYFILE")


@tour
async def invitation(player):
    sent = "ssh -p 2222 192.168.1.20", "SHA256:" + "aB3" * 14 + "x", "kfm-2xw-9pd"
    server = await visit_server(player, invitation=Invitation(*sent, ("10.8.0.3",)))
    await server.join("Bo")
    await player.go(routes.ROOMS())
    await server.wait_until(lambda: player.app.context.link.presence.rooms)
    await player.settle()
    player.sees(*sent, "10.8.0.3", "You are seated.", "Stop hosting")


@tour
async def rooms(player):
    server = await visit_server(player)
    for name in ("Bo", "Cy", "Di"):
        await server.join(name, RoomChoice("portals", is_new=name == "Di"))
    await player.go(routes.ROOMS())
    await player.press("down")
    player.sees("Bo, Cy", "2 Portals", "V Watch")


@tour
async def room(player):
    server = await visit_server(player)
    bo = await server.join("Bo", RoomChoice("doughnut"))
    await server.play_until(lambda: len(bo.steps) == 12)
    await player.go(routes.ROOMS())
    await player.press("enter")
    await server.wait_until(lambda: player.screen.query("Standings"))
    await player.settle()
    player.sees("Doughnut", " Bo ", "You get a seat")


@tour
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


@tour
async def match_viewer(player):
    await player.go(routes.MATCH_REPLAY(load_recording(FIXTURES / "match-1-royale.json").record))
    await player.press("d", "left")
    player.sees("Royale", "0 ms", "Ask again")


@tour
async def lost_turn(player):
    await player.go(routes.RECORDING(log_of(SHAPES["a download"])))
    await player.press("x")
    player.sees("It lost on turn 1.", "Safe: right.", "S Test")


@tour
async def game_list(player):
    games = [log_of(SHAPES[it]) for it in ("a download", "own log")]
    games[0].source, games[1].source = "lost/download.json", "a-long-name-for-a-log-of-my-own.txt"
    await player.go(routes.RECORDING(games))
    player.sees("download.json", "Ann, Bo")


@tour
async def check(player):
    await player.choose("Baekjoon 3190")
    await player.press("ctrl+r")
    player.screen.query_one("Input").value = "cmd /c echo 9" if os.name == "nt" else "wc -l"
    await player.press("enter")
    player.sees("Wrong answer.", "Expected: 2", "Step through this input")
