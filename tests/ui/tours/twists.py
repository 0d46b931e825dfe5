"""Tours of Classic, the Daily, the dark and the end of a run."""

from snake_tui.levels import packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.ui import routes
from tests.helpers import autoplayed, crashed
from tests.ui.tours.steps import show_game


async def darkness(player):
    await show_game(player, autoplayed(CAMPAIGN.setup(3, packs.built_in("caverns")), 40))
    player.sees("Lanterns", "Numbers", "dark")


async def death_in_a_world(player):
    await player.go(routes.PLAY(CAMPAIGN.setup(1, packs.built_in("orchard")), PlayOptions()))
    await player.steer()
    await player.press("space", "up")
    await player.tick(20)
    player.sees("a new best!", "N Name", "Retry, unranked", "From stage 1")


async def game_over(player):
    await player.choose("Classic")
    await player.press("p")
    await player.steer(60)
    await player.tick(40)
    player.sees("Game over", "You hit a wall.", "rank 2", "Retry", "Rewind 3 s", "Menu")


async def classic_boards(player):
    await player.choose("Classic")
    player.sees("20x14 walled", "Your best", "Surprise me", "Speeding up")
    await player.click("Ice")
    await player.click("Hunter")
    player.sees("[✓] Ice", "[✓] Hunter", "Ice + Hunter", "You skid on ice")


async def classic_night(player):
    for name, ticks in (("plenty", 90), ("ice", 40)):
        attempt = crashed(autoplayed(CLASSIC.setup(twists=(name,)), ticks))
        player.app.context.store.keep(attempt, "Ann")
    await player.choose("Classic")
    for title in ("Plenty", "Night", "Portals"):
        await player.click(title)
    player.sees("[ ] Plenty", "Portals + Night", "Plenty is off")


async def twists(player):
    await show_game(player, autoplayed(CLASSIC.setup(twists=("arrows", "sparks")), 60))
    player.sees("Arrows + Sparks", "25 apples", "fire")


async def daily(player):
    await player.choose("Daily")
    player.sees("2027-01", "Next in 12 h", "Streak", "days in a row", "Par ", "T Best runs")


async def death_in_the_daily(player):
    await player.choose("Daily")
    await player.press("enter")
    await player.steer(70)
    await player.tick(80)
    player.sees("Game over", "━━", "Streak", "1 day")
