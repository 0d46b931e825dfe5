"""What the scenes are made of: stored things, and the steps that no single key takes."""

from dataclasses import replace
from functools import cache, partial

from snake_tui.autopilot.games import Autopilot
from snake_tui.controls.phases import Phase
from snake_tui.engine import Direction
from snake_tui.engine.party import PARTY
from snake_tui.formats.codes.messages import read_message
from snake_tui.formats.recordings import load_recording
from snake_tui.levels import arenas, packs, parse_level
from snake_tui.levels.daily import today
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import MatchOptions
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.server.messages import RoomChoice
from snake_tui.storage import tables
from snake_tui.storage.matches import MatchSnapshot
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from snake_tui.ui.game.opening import screen_for
from tests.helpers import DESCENT_SEED, FIXTURES, autoplayed, crashed, descended
from tests.ui.player import store
from tests.ui.sample_data import friends_lines, furnish

LEVEL = (FIXTURES / "level-1.toml").read_text(encoding="utf-8")
MATCH = load_recording(FIXTURES / "match-1-royale.json")  # Now, as a guest may not read it.
REPLAY = load_recording(FIXTURES / "replay-1.json")
GRID = "9999999999\n9888888889\n9887778889\n9888888889\n9888888889\n9999999999"

friends = cache(friends_lines)


def furnish_fully():
    """Store something of every kind that a screen lists."""
    furnish()
    store(descended(lambda room: room.stage == 2), short_run())
    kept, [friends_run] = Store(Places.find(), print), read_message(friends()[0]).runs
    kept.write("friend", partial(tables.add_friends_run, shared=friends_run))
    kept.write("match", MatchSnapshot(MATCH.record.play()).save)
    assert kept.close()
    (pack := Places.find().levels / "mine").mkdir()
    for name in ("1.toml", "2.toml"):
        (pack / name).write_text(LEVEL, encoding="utf-8")


# Things to open


def own_level():
    return parse_level(LEVEL)


def own_file(name, text):
    (path := Places.find().levels / name).parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def own_pack():
    (folder := Places.find().levels / "mine").mkdir(parents=True, exist_ok=True)
    return folder


def abandon_a_draft():
    (folder := Places.find().drafts).mkdir()
    (folder / "left.json").write_bytes((FIXTURES / "draft-1.json").read_bytes())
    return ()


def friends_table():
    return read_message(friends()[0]).runs[0].placing.table


def small_match(*seats):
    return Lineup(RULES["party"], arenas.arena("meadow"), parse_seats(seats), 1), MatchOptions()


def duel():
    """One round decides it, and the person soon loses that."""
    board = arenas.official_board((7, 7), wrap=False)
    return Lineup(RULES["standard"], board, parse_seats(["human", "easy"]), 1), MatchOptions()


# Runs, each played only once


@cache
def short_run():
    return autoplayed(replace(CLASSIC.setup(), seed=5), 30)


@cache
def lost_run():
    return crashed(autoplayed(CLASSIC.setup(), 30))


@cache
def lost_life():
    return crashed(Attempt(PIT.setup(), PlayOptions()))


@cache
def lost_descent():
    return crashed(Attempt(DESCENT.setup(seed=DESCENT_SEED), PlayOptions()))


@cache
def first_offer():
    return descended(lambda room: room.is_choosing)


@cache
def offer_to_a_full_hand():
    """Its first card can be paid for, but needs a slot."""

    def is_far_enough(room):
        is_new_offer = room.is_choosing and room.offer == room.offered and room.offer
        return is_new_offer and room.needs_a_slot(room.offer[0]) and room.can_afford(room.offer[0])

    return descended(is_far_enough)


@cache
def cleared_stage(stage=1):
    attempt = Attempt(CAMPAIGN.setup(stage, packs.built_in("orchard")), PlayOptions())
    autopilot = Autopilot(attempt.run.game)
    while not attempt.run.game.world.is_over:
        attempt.step(autopilot.choose())
    return attempt


# Steps


def last_move_of(played, *arguments):
    """Open a run just before its end, and make the last move. That begins the finale."""

    async def step(visitor):
        whole = played(*arguments)
        attempt = Attempt(whole.setup, PlayOptions(), moves=whole.record.moves[:-1])
        await visitor.app.push_screen(screen_for(attempt))
        await visitor.settle()
        await visitor.follow(whole.record.moves[-1])

    return step


def click(words):
    return lambda visitor: visitor.click(words)


def paste(text):
    return lambda visitor: visitor.paste(text)


def wait(ticks):
    return lambda visitor: visitor.let_time_pass(ticks)


def wait_until(condition):
    """Let time pass until the screen meets a condition."""

    async def step(visitor):
        while not condition(visitor.screen):
            await visitor.let_time_pass(1)

    return step


until_running = wait_until(lambda screen: screen.phases.phase is Phase.RUNNING)
until_finale = wait_until(lambda screen: screen.phases.phase is Phase.FINALE)
until_dialog = wait_until(lambda screen: screen.is_modal)


async def change_the_file(visitor):
    own_file("level.toml", LEVEL + "# Changed elsewhere.\n")


async def be_new(visitor):
    link = visitor.app.context.link
    link.welcome = link.welcome._replace(is_new=True)


async def bo_opens_a_room(visitor):
    await visitor.server.join("Bo", RoomChoice("meadow"))
    await visitor.settle()


async def bo_enters_the_daily(visitor):
    (await visitor.server.join("Bo")).enter(_daily_run())
    await visitor.server.wait_until(visitor.app.context.hosted_entries)


@cache
def _daily_run():
    return autoplayed(DAILY.setup(today()), 9999)


async def fill_the_pit(visitor):
    visitor.patch.setattr("snake_tui.pit.spawning.join", lambda world: None)
    visitor.patch.setattr("snake_tui.server.hosted_pit.HostedPit._seat_a_watcher", lambda pit: None)


async def come_into_the_pit(visitor):
    await visitor.let_time_pass(1)
    visitor.app.context.link.steer(Direction.UP)
    await visitor.let_time_pass(1)


async def die_in_the_pit(visitor):
    """With points, so that the life is in the server's table."""
    await come_into_the_pit(visitor)
    for contestant in visitor.server.hub.pit.world.contestants:
        contestant.score = 10
    await visitor.server.play_until(visitor.app.context.hosted_entries)
    await visitor.settle()


async def shorten_matches(visitor):
    """To one round, as three take seconds to play."""
    short = replace(PARTY, settings=replace(PARTY.settings, rounds_to_win=1))
    for module in ("snake_tui.server.hosted_match", "snake_tui.ui.versus.room"):
        visitor.patch.setattr(f"{module}.PARTY", short)


async def finish_the_match(visitor):
    room = visitor.screen
    await visitor.server.play_until(lambda: room.is_over)
    await visitor.tick(9)
