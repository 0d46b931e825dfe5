"""Tours of what the guests and the host of a server see."""

from snake_tui.server.messages import Invitation, KeyTrouble, RoomChoice
from snake_tui.ui import routes
from tests.server.local import visit_server


async def guests_title(player):
    server = await visit_server(player, is_kept=False)
    await server.join("Bo")
    await player.settle()
    player.sees("The Pit", "Here (2): Ann (you), Bo", "nothing is kept")


async def guests_name(player):
    server = await visit_server(player, is_new=True, key_trouble=KeyTrouble.MISSING)
    await server.join("Bo")
    await player.go(routes.WELCOME())
    await player.press("B", "o", "enter")
    player.sees("another SSH", "What should the others call you?", "Bo is taken.", "-i KEYFILE")


async def invitation(player):
    sent = "ssh -p 2222 192.168.1.20", "SHA256:" + "aB3" * 14 + "x", "kfm-2xw-9pd"
    server = await visit_server(player, invitation=Invitation(*sent, ("10.8.0.3",)))
    await server.join("Bo")
    await player.go(routes.ROOMS())
    await server.wait_until(lambda: player.app.context.link.presence.rooms)
    await player.settle()
    player.sees(*sent, "10.8.0.3", "You are seated.", "Stop hosting")


async def rooms(player):
    server = await visit_server(player)
    for name in ("Bo", "Cy", "Di"):
        await server.join(name, RoomChoice("portals", is_new=name == "Di"))
    await player.go(routes.ROOMS())
    await player.press("down")
    player.sees("Bo, Cy", "2 Portals", "V Watch")


async def room(player):
    server = await visit_server(player)
    bo = await server.join("Bo", RoomChoice("doughnut"))
    await server.play_until(lambda: len(bo.steps) == 12)
    await player.go(routes.ROOMS())
    await player.press("enter")
    await server.wait_until(lambda: player.screen.query("Standings"))
    await player.settle()
    player.sees("Doughnut", " Bo ", "You get a seat")
