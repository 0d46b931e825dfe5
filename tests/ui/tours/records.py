"""Tours of Records, replays, and races with friends."""

from snake_tui.ui import routes
from tests.helpers import crashed, descended
from tests.ui.sample_data import friends_lines


async def race(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.press("right")
    await player.tick(6)
    player.sees("Stage 3 · Race", "Ann", "Bo", "김뱀", "You")


async def race_result(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.steer()
    player.sees("Race again", "Reply", "Ann", " pts")


async def share(player):
    await player.choose("Records")
    await player.click("Best")
    await player.press("c")
    player.screen.query_one("#saved").display = False  # It has the path of a temporary folder.
    await player.settle()
    player.sees("Ann scored 900 points in The Course", "snake-tui race", "SNK1")


async def friends(player):
    await player.go(routes.RACE("\n".join(friends_lines())))
    await player.press("escape")
    await player.choose("Campaign")
    await player.press("t")
    player.sees("Orchard 3", "Ann", "김뱀", "G Race")


async def overview(player):
    await player.choose("Records")
    player.sees("Your play", "Daily streak", "The Course", "900", "Latest runs", "Statistics")


async def high_scores(player):
    await player.choose("Records")
    await player.press("enter")
    player.sees("The Course", "Ann", "Gates", "2027-01-01", "Esc Back")


async def replay(player):
    await player.choose("Records")
    await player.press("enter", "enter")
    await player.tick(250)
    player.sees("Replay: Ann", "►|", "1×", "Last 3 s", "Race")


async def statistics(player):
    await player.choose("Records")
    await player.press("right", "t", "up", "enter")
    player.sees("Time played", "★ 8 of 108", "earlier runs", "The Course, stage", "Worst:")


async def descent_statistics(player):
    for rooms in (2, 4, 3):
        lost = crashed(descended(lambda room, last=rooms: room.stage == last and room.tick > 30))
        player.app.context.store.keep(lost, "Ann")
    await player.choose("Records")
    await player.click("Statistics")
    player.sees("Descent", "Rooms reached", "4┤", "2┤")


async def matches(player):
    await player.choose("Records")
    await player.click("Matches")
    player.sees("Latest matches", "No matches yet")


async def history(player):
    await player.choose("Records")
    await player.press("left")
    player.sees("Classic 20x14", "Runs 1 to 6", "ranked", "Esc Back")
