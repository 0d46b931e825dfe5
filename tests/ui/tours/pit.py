"""The tours of the Pit."""

from snake_tui.pit.crowd import crowd_of
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.ui.game.opening import screen_for
from tests.helpers import lived
from tests.server.local import join_the_pit, visit_server
from tests.ui.player import store


async def pit(player):
    moves = (whole := lived(3, 230)).record.moves
    await player.app.push_screen(screen_for(Attempt(whole.setup, PlayOptions(), moves=moves[:-2])))
    await player.settle()
    await player.follow(moves[-2:])
    player.sees("Place", "Dash ━", "♦", "★")


async def life_over(player):
    store(lived(2, 40))
    moves = (whole := lived(3)).record.moves
    await player.app.push_screen(screen_for(Attempt(whole.setup, PlayOptions(), moves=moves[:-2])))
    await player.settle()
    await player.follow(moves[-2:])
    await player.tick()
    player.sees("Game over", "Time alive", "★ ", "Time crowned", "Again, or steer")


async def pit_with_friends(player):
    """The player is out, and watches one of two friends."""
    server = await visit_server(player)
    await player.press("enter")
    await server.settle()
    server.hub.takes_input("Ann", b"\x1b[A")
    for name in ("Bo", "Cy"):
        await join_the_pit(server, name)
    world = server.hub.pit.world
    await server.play_until(lambda: world.tick > 4)
    own, *friends = (seat for seat, who in crowd_of(world).occupants.items() if not who.temper)

    def has_watched_a_while():
        for seat in friends:
            crowd_of(world).occupants[seat].safe_until = 10**6
        out = world.contestants[own].out
        return out and world.tick > out.tick + 20

    await server.play_until(has_watched_a_while)
    await player.settle()
    player.sees("Watching", "Bo ", "Cy ", "Time alive", "Steer to come back", "Tab Watch")
