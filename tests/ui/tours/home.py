"""Tours of the title, Settings and Help."""

import asyncio

from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions
from snake_tui.ui import routes


async def menu(player):
    player.sees("missions, course game  ★ 8/108", "Records", "More", "E Emoji", "Q Quit")


async def more(player):
    await player.click("More")
    player.sees("Name, skin, speed and keys", "course game", "Baekjoon 3190", "Esc Back")


async def settings(player):
    await player.choose("Settings")
    player.sees("snake-", "Reset the keys", "Each speed")


async def watch_dialog(player):
    await player.choose("Watch")
    player.sees("plays the Campaign", "Open a replay file")


async def file_picker(player):
    folder = player.app.context.places.replays
    (folder / "friends").mkdir(parents=True)
    await asyncio.to_thread((folder / "orchard-3.json").write_text, "{}")
    await player.choose("Watch")
    await player.press("o", "down")
    player.sees("Path", "─ replays ─", "friends/", "orchard-3.json", "Parent folder")
    player.screen.query_one("Menu").border_subtitle = None  # The path differs from run to run.


async def title_help(player):
    await player.press("question_mark")
    player.sees("Next mission", "Cards and bosses", "Baekjoon 3190  Trace it")


async def help_page(player):
    await player.go(routes.PLAY(CAMPAIGN.setup(), PlayOptions()))
    await player.press("space", "p", "question_mark")
    player.sees("Legend", "No-gate wall", "↑←↓→ WASD KHJL", "Meet every goal")


async def descent_help(player):
    await player.go(routes.PLAY(DESCENT.setup(), PlayOptions()))
    await player.press("p", "question_mark")
    player.sees("It would now cost 5", "Action: Spray", "Mouse")
