"""A server's Pit, with a hub in the test's own loop."""

from snake_tui.engine.game import Action
from snake_tui.engine.geometry import UP
from snake_tui.pit import spawning
from snake_tui.pit.crowd import SEATS, Occupant, crowd_of
from snake_tui.pit.picture import NO_SEAT, Frame, frame_of
from snake_tui.pit.settings import tuning_of
from snake_tui.server.hosted_match import Member
from snake_tui.server.hosted_pit import DEAD_TICKS, DROPPED_TICKS
from snake_tui.server.messages import PitSeat, Turned, Welcome
from tests.pit.test_rules import kinds_and_seats
from tests.server.local import local_server


class Guest:
    def __init__(self, link):
        self.link = link
        self.seat = None
        self.frames = []
        self.turned = []
        self.spots = {}
        link.enter_pit(self._hear)

    def _hear(self, message):
        if isinstance(message, Frame):
            self.frames.append(message)
            self.spots = ({} if message.is_whole else self.spots) | message.spots
        elif isinstance(message, Turned):
            self.turned.append(message.way)
        elif isinstance(message, PitSeat):
            self.seat = message.seat

    @property
    def is_alive(self):
        return bool(self.frames) and self.seat in self.frames[-1].snakes


async def enter(server, name):
    guest = Guest(await server.join(name))
    guest.link.steer(UP)
    await server.play_until(lambda: guest.is_alive)
    return guest


async def play(server, ticks):
    until = server.hub.pit.world.tick + ticks
    await server.play_until(lambda: server.hub.pit.world.tick >= until)


def sees_the_truth(guest, world):
    return kinds_and_seats(guest.spots) == kinds_and_seats(frame_of(world, {}, None).spots)


async def test_it_wakes_for_a_guest_names_the_crown_on_the_title_and_sleeps_again():
    async with local_server() as server:
        bo, world = await server.join("bo"), server.hub.pit.world
        assert (world.tick, bo.presence.crown) == (0, "")
        ann = await enter(server, "ann")
        assert bo.presence.crown and ann.frames[-1].names == {ann.seat: "ann"}
        ann.link.leave_pit()
        await server.play_until(lambda: not bo.presence.crown)
        assert crowd_of(world).people == 0 and not server.is_waiting


async def test_a_rival_leaves_for_each_person_and_all_see_the_same():
    async with local_server() as server:
        guests = [await enter(server, name) for name in ("ann", "bo", "cy")]
        world = server.hub.pit.world
        guests.pop().link.leave_pit()
        await server.play_until(
            lambda: len(crowd_of(world).occupants) == tuning_of(world).usual_snakes
        )
        await play(server, 2)
        assert crowd_of(world).people == 2 and all(sees_the_truth(guest, world) for guest in guests)


async def test_a_turn_is_answered_before_its_tick_and_the_action_dashes():
    async with local_server() as server:
        ann, world = await enter(server, "ann"), server.hub.pit.world
        snake = world.contestants[ann.seat].snake
        ann.link.steer(way := snake.heading.clockwise)
        ann.link.steer(Action.KEY)
        await server.wait_until(lambda: ann.turned)
        assert ann.turned == [way] and snake.heading is not way
        await play(server, 1)
        assert crowd_of(world).occupants[ann.seat].dashed_at == world.tick


async def test_a_life_enters_both_tables_and_a_key_that_is_not_late_starts_the_next():
    async with local_server() as server:
        ann, world = await enter(server, "ann"), server.hub.pit.world
        world.contestants[ann.seat].score = 10**6
        await server.play_until(lambda: not ann.is_alive)
        ann.link.steer(UP)
        await play(server, DEAD_TICKS + 2)
        assert not ann.is_alive
        ann.link.steer(UP)
        await play(server, 4)
        entries = ann.link.entries()
        assert ann.is_alive and {(entry.board[:3], entry.name) for entry in entries} == {
            ("ser", "ann"),
            ("day", "ann"),
        }
        assert all(entry.score >= 10**6 for entry in entries)
    async with local_server() as server:
        await server.join("bo")
        assert len(server.folder.tables.since(0)) == 2


async def test_somebody_who_drops_is_steered_and_can_come_back_or_is_then_removed():
    async with local_server() as server:
        bo, ann, world = await enter(server, "bo"), await enter(server, "ann"), server.hub.pit.world
        crowd_of(world).occupants[ann.seat].safe_until = 10**6
        snake = world.contestants[ann.seat]
        ann.link.close()
        await play(server, 5)
        assert not crowd_of(world).occupants[ann.seat].is_steered
        again = await enter(server, "ann")
        assert world.contestants[again.seat] is snake
        snake.score += 10
        again.link.close()
        await play(server, DROPPED_TICKS + 2)
        assert crowd_of(world).people == 1 and sees_the_truth(bo, world)
        assert "ann" in {entry.name for entry in bo.link.entries()}


async def test_a_game_that_has_stopped_reading_is_sent_nothing_and_then_a_whole_frame(monkeypatch):
    async with local_server() as server:
        ann, bo = await enter(server, "ann"), await enter(server, "bo")
        with monkeypatch.context() as patch:
            patch.setattr(Member, "is_backed_up", property(lambda member: member.name == "ann"))
            counts = len(ann.frames), len(bo.frames)
            await play(server, 10)
        assert (len(ann.frames), len(bo.frames)) == (counts[0], counts[1] + 10)
        await play(server, 1)
        assert ann.frames[-1].is_whole and sees_the_truth(ann, server.hub.pit.world)


async def test_in_the_pit_the_server_keeps_steering_keys_to_itself_and_passes_on_all_else():
    async with local_server() as server:
        ann = await enter(server, "ann")
        ann.link.leave_to_server({"up": UP, "space": Action.KEY})
        await server.settle()
        typed = b"\x1b[A ", b"\x1b[Aq", b"\x1b", b"[A", b"t"
        assert [server.hub.takes_input("ann", keys) for keys in typed] == [
            True,
            False,
            False,
            False,
            False,
        ]
        ann.link.leave_pit()
        await server.settle()
        assert not server.hub.takes_input("ann", b"\x1b[A")


async def test_somebody_past_the_last_seat_watches_and_then_gets_the_first_that_is_free():
    async with local_server() as server:
        ann, world = await enter(server, "ann"), server.hub.pit.world
        for seat in set(range(SEATS)) - {ann.seat}:
            if seat in crowd_of(world).occupants:
                spawning.leave(world, seat)
            crowd_of(world).occupants[seat] = Occupant(returns_at=None)
        bo = Guest(await server.join("bo"))
        await play(server, 3)
        assert bo.seat == NO_SEAT and bo.frames
        ann.link.leave_pit()
        await play(server, 3)
        assert not bo.is_alive
        bo.link.steer(UP)
        await server.play_until(lambda: bo.is_alive)
        assert bo.seat == ann.seat


async def test_nobody_can_take_a_rivals_name():
    async with local_server() as server:
        ann = await server.join("ann")
        assert not await ann.rename("fang") and not await ann.rename("you")
        assert await ann.rename("fangs")
        assert server.hub.admit("key", Welcome("Knot"), None).name == "Knot2"
