"""Tours of a stage in play, and of the autopilot."""

from functools import partial

from snake_tui.levels import packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import Record
from snake_tui.storage.progress import note_clear
from snake_tui.ui import routes
from tests.helpers import autoplayed
from tests.ui.tours.steps import show_game


async def briefing(player):
    await player.press("enter")
    player.sees("Bad Apples", "Eat 12 apples", "Eat no poison", "Steer to start")


async def game(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(8), 250))
    player.sees("The Keep", "Stage 8 of 12", "Longest", "✓ Gates", "reverse", "no-gate wall")


async def world(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(8, packs.built_in("clockwork")), 30))
    player.sees("The Vault", "Time left", "☆ Golden apples", "patrol", "door")


async def early_phase(player):
    await player.choose("Original")
    player.sees("Apples in 5 s", "Gates in 40 s", "Steer to start")


async def pause(player):
    await player.choose("Original")
    await player.press("up", "p")
    player.sees("Paused", "Resume", "Retry", "Save and leave", "E Emoji", "Longest")


async def mission_complete(player):
    await player.choose("Campaign")
    await player.press("home", "enter")
    await player.steer()
    await player.press("x")
    player.sees("Stage cleared", "21.00 s +2.75", "Next stage")


async def ending(player):
    orchard = packs.built_in("orchard")
    for stage in range(3, 8):
        record, clear = Record(CAMPAIGN.setup(stage, orchard), ""), Clear(3, 7130 * stage)
        player.app.context.store.write(stage, partial(note_clear, record=record, clear=clear))
    await player.go(routes.PLAY(CAMPAIGN.setup(8, orchard), PlayOptions()))
    await player.steer()
    player.sees("Orchard complete", "21.00 s  ★★☆", "At 28 stars: the Tiger skin")


async def autopilot(player):
    await player.choose("Watch")
    await player.press("2")
    await player.tick(900)
    player.sees("Autopilot", "Take over")
