import pytest

from snake_tui.levels.daily import today
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.daily import DAILY
from snake_tui.server.hosted_match import HostedMatch
from snake_tui.server.messages import NEXT_ROUND, Invitation, RoomChoice
from snake_tui.storage import entries, matches
from snake_tui.ui import routes
from snake_tui.ui.versus.room import RoomScreen
from tests.helpers import autoplayed
from tests.server.local import visit_server
from tests.ui.player import playing


async def enter_room(player, server, *keys):
    await player.press(*keys)
    await server.wait_until(lambda: isinstance(player.screen, RoomScreen))
    await player.settle()
    return player.app.context.link


async def quick_match(player, server):
    await player.choose("Versus")
    return await enter_room(player, server, "enter")


async def press_through(server, player, key):
    """As the relay does: the server sees the bytes, and then the game."""
    await server.settle()
    server.hub.takes_input("Ann", {"up": b"\x1b[A", "left": b"\x1bOD", "home": b"\x1b[H"}[key])
    await player.press(key)


async def test_nothing_pauses_a_room_and_leaving_it_asks_first():
    async with playing() as player:
        server = await visit_server(player)
        link = await quick_match(player, server)
        room = player.screen
        await server.play_until(lambda: link.steps)
        is_upright = room.world.contestants[0].snake.heading in ("up", "down")
        turn, later = ("left", "up") if is_upright else ("up", "left")
        await player.press("p")
        await press_through(server, player, turn)
        await player.pilot.resize_terminal(100, 30)
        await player.press("escape")
        await press_through(server, player, later)
        player.sees("Leave the room?")
        await server.play_until(lambda: len(link.steps) == 3)
        await player.press("escape")
        assert (player.screen, room.world.tick) == (room, 3)
        assert [step[0] for step in link.steps] == [".", turn[0].upper(), "."]
        await player.press("escape", "m")
        await server.wait_until(lambda: not link.presence.rooms)
        player.sees("Quick match")


@pytest.mark.parametrize("welcome", [{}, {"invitation": Invitation("ssh", "", "")}])
async def test_each_key_reaches_the_referee_once_whoever_reads_it(welcome, monkeypatch):
    pressed = []
    monkeypatch.setattr(HostedMatch, "press", lambda _, member, way: pressed.append(way))
    async with playing() as player:
        context = player.app.context
        context.change_settings(keys={**context.settings.keys, "down": ("home",)})
        server = await visit_server(player, **welcome)
        await quick_match(player, server)
        await player.press("escape", "escape")
        for key in ("up", "home", "left"):
            await press_through(server, player, key)
        await server.settle()
        assert pressed == ["up", "down", "left"]


async def test_a_click_steers_in_a_room():
    async with playing() as player:
        server = await visit_server(player)
        link = await quick_match(player, server)
        await server.play_until(lambda: link.steps)
        await player.settle()
        room, before = player.screen, len(link.steps)
        is_upright = room.world.contestants[0].snake.heading in ("up", "down")
        await player.pilot.click("Board", offset=room.arena.board.frame.offset)
        await player.settle()
        await server.play_until(lambda: len(link.steps) > before)
        assert link.steps[before][0] == ("L" if is_upright else "U")


async def test_a_tick_does_not_repaint_the_whole_terminal(monkeypatch):
    async with playing() as player:
        server = await visit_server(player)
        link = await quick_match(player, server)
        await server.play_until(lambda: link.steps)
        await player.settle()
        repaints = []
        monkeypatch.setattr(RoomScreen, "refresh", lambda *_, **__: repaints.append(1))
        for count in (2, 3, 4):
            await server.play_until(lambda count=count: len(link.steps) == count)
            await player.pilot.pause(0.05)
        assert (player.screen.world.tick, repaints) == (4, [])


@pytest.mark.slow
async def test_the_result_makes_way_for_the_next_match_and_the_guest_keeps_the_replay():
    async with playing() as player:
        server = await visit_server(player)
        link = await quick_match(player, server)
        room, first = player.screen, link.progress.match_id
        await server.play_until(lambda: room.is_over)
        await player.tick(9)
        player.sees("wins", "The next match starts in a moment.")
        turns = len(link.steps) - link.steps.count(NEXT_ROUND)
        await server.play_until(lambda: link.progress.match_id != first)
        await player.settle()
        assert player.screen is room
        player.sees("Round 1, first to 3")
        kept = player.app.context.store.read(matches.load, first).play()
        assert (kept.is_over, kept.turns) == (True, turns)


@pytest.mark.slow
async def test_watching_takes_no_seat_and_keeps_no_match():
    async with playing() as player:
        server = await visit_server(player)
        bo = await server.join("Bo", RoomChoice("portals"))
        await player.choose("Versus")
        await enter_room(player, server, "down", "v")
        await server.play_until(lambda: NEXT_ROUND in bo.steps)
        await player.settle()
        player.sees("You are watching.", "Round 2")
        assert "Ann" not in player.text
        await player.press("escape")
        player.sees("Open a room")
        assert player.app.context.store.read(matches.recent) == []


async def test_whoever_takes_a_rivals_seat_inherits_neither_its_deaths_nor_its_records():
    async with playing(size=(120, 50)) as player:
        server = await visit_server(player)
        bo = await server.join("Bo", RoomChoice("meadow"))
        await server.play_until(lambda: NEXT_ROUND in bo.steps)
        await quick_match(player, server)
        await player.settle()
        room = player.screen
        own, match = room.people[0], room.match
        assert own in [death.died.seat for death in match.deaths]
        feed = player.text.partition("Round 1:")[2]
        assert feed and "Ann" not in feed
        holders = {seat.name for seat in (*match.longest, *match.meals, *match.catches)}
        assert holders and "Ann" not in holders
        await server.play_until(lambda: match.deaths[-1].round == 2)
        assert match.deaths[-1].lineup.seats[own].name == "Ann"


async def test_the_least_window_has_the_whole_invitation_and_reaches_every_line():
    sent = "ssh -p 2222 192.168.1.20", "SHA256:" + "a" * 43, "kfm-2xw-9pd"
    async with playing(size=(50, 15)) as player:
        server = await visit_server(player, invitation=Invitation(*sent, ("10.8.0.3",)))
        await server.join("Bo", RoomChoice("meadow"))
        await player.go(routes.ROOMS())
        await player.press("end")
        player.sees(*sent, "Stop hosting")


async def test_a_new_room_has_the_chosen_arena():
    async with playing() as player:
        server = await visit_server(player)
        bo = await server.join("Bo", RoomChoice("meadow"))
        await player.choose("Versus")
        await player.click("Open a room")
        await enter_room(player, server, "4")
        player.sees("Doughnut", "YOU", "Round 1 starts in 10")
        assert [room.people for room in bo.presence.rooms] == [("Bo",), ("Ann",)]


async def test_a_clear_goes_into_the_servers_table_and_anothers_run_can_be_raced():
    async with playing() as player:
        server = await visit_server(player)
        bo = await server.join("Bo")
        bo.enter(autoplayed(DAILY.setup(today()), 9999))
        await player.press("down", "enter")
        await player.steer()
        await server.wait_until(lambda: bo.tables.version == 2)
        [entered] = bo.tables.rows(bo.tables.keys[0])
        assert (entered.name, entered.mode) == ("Ann", CAMPAIGN.name)
        await player.press("escape")
        await player.choose("Versus")
        await player.click("Tables")
        player.sees("Bo")
        assert "Delete" not in player.text
        await player.press("g", "enter")
        assert [ghost.name for ghost in player.screen.attempt.options.ghosts] == ["Bo"]
        assert player.app.context.store.read(entries.select, "WHERE owner = 'friend'") == []


async def test_a_guests_name_is_the_servers_to_give():
    async with playing() as player:
        server = await visit_server(player)
        bo = await server.join("Bo")
        await player.choose("Settings")
        await player.click("Ann")
        await player.press("B", "O", "enter")
        player.sees("BO is taken.")
        await player.press("l", "t", "enter")
        player.sees("The game itself uses the name BOlt.")
        await player.press("backspace", "backspace")
        await player.press("b", "enter")
        await server.wait_until(lambda: "BOb" in bo.presence.people)
        assert player.app.context.settings.name == "BOb" and "Name           BOb" in player.text


async def test_a_host_is_seated_only_while_looking_and_can_stop_hosting():
    async with playing() as player:
        server = await visit_server(player, invitation=Invitation("ssh here", "SHA256:x", "word"))
        bo = await server.join("Bo")
        await player.choose("Versus")
        await server.wait_until(lambda: bo.presence.rooms)
        await player.press("c")
        assert "ssh here" in player.app.clipboard and "word" in player.app.clipboard
        await player.click("Stop hosting")
        await server.wait_until(lambda: not bo.presence.rooms)
        await player.press("y")
        await server.wait_until(lambda: bo.presence.people == ("Bo",))
        await player.settle()
        player.sees("The Pit", "Versus")
        assert "Here (" not in player.text
