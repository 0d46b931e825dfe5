import pytest

from snake_tui.engine import Direction
from snake_tui.levels import arenas
from snake_tui.server.messages import NEXT_ROUND, RoomChoice
from tests.server.local import local_server

QUICK = RoomChoice("meadow")


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr("snake_tui.runs.setup.new_seed", lambda: 5)


def names(link):
    return [seat.name for seat in link.progress.seats if seat.kind == "human"]


def moves(link):
    return "".join(step[link.progress.own_seat] for step in link.steps if step)


@pytest.mark.parametrize("arena", arenas.ARENAS)
async def test_rivals_fill_a_room_in_every_arena(arena):
    async with local_server() as server:
        ann = await server.join("ann", RoomChoice(arena))
        await server.play_until(lambda: len(ann.steps) == 3)
        assert (ann.progress.arena, names(ann), len(ann.progress.seats)) == (arena, ["ann"], 6)
        assert [step[0] == "." != step[1] for step in ann.steps] == [True] * 3


async def test_a_key_turns_only_its_own_snake_at_the_next_tick():
    async with local_server() as server:
        ann, bo = await server.join("ann", QUICK), await server.join("bo", QUICK)
        await server.play_until(lambda: len(ann.steps) == 1)
        bo.steer(Direction.DOWN)
        await server.play_until(lambda: len(ann.steps) == 3)
        assert (moves(ann), moves(bo), ann.steps) == ("...", ".D.", bo.steps)


async def test_a_latecomer_watches_until_a_rival_gives_up_its_seat_between_rounds():
    async with local_server() as server:
        ann = await server.join("ann", QUICK)
        await server.play_until(lambda: len(ann.steps) == 5)
        bo, cy = (
            await server.join("bo", QUICK),
            await server.join("cy", RoomChoice("", 1, watches=True)),
        )
        assert (bo.steps, bo.progress.own_seat, names(ann)) == (ann.steps, None, ["ann"])
        await server.play_until(lambda: NEXT_ROUND in bo.steps)
        assert (names(ann), cy.progress.own_seat) == (["ann", "bo"], None)
        assert bo.progress.seats[bo.progress.own_seat].name == "bo"


async def test_a_seventh_person_gets_another_room_and_both_run():
    async with local_server() as server:
        links = [await server.join(f"p{n}", QUICK) for n in range(7)]
        await server.play_until(lambda: len(links[0].steps) > 2 and len(links[6].steps) > 2)
        rooms = links[0].presence.rooms
        assert [(room.number, len(room.people), room.free_seats) for room in rooms] == [
            (1, 6, 0),
            (2, 1, 5),
        ]


async def test_a_rival_steers_for_somebody_who_drops_until_their_first_key():
    async with local_server() as server:
        ann, bo = await server.join("ann", QUICK), await server.join("bo", QUICK)
        await server.play_until(lambda: len(ann.steps) == 1)
        bo.close()
        await server.wait_until(lambda: ann.presence.people == ("ann",))
        await server.play_until(lambda: len(ann.steps) == 3)
        bo = await server.join("bo")
        await server.play_until(lambda: len(bo.steps) == 4)
        assert (bo.progress.own_seat, bo.progress.is_steering) == (1, False)
        assert "." not in moves(bo)[1:]
        bo.steer(Direction.UP)
        await server.play_until(lambda: len(bo.steps) == 6)
        assert bo.progress.is_steering and moves(bo)[-1] == "."


async def test_leaving_gives_the_seat_up_and_the_last_to_go_closes_the_room():
    async with local_server() as server:
        ann, bo = await server.join("ann", QUICK), await server.join("bo", QUICK)
        await server.play_until(lambda: ann.steps)
        bo.move(None)
        await server.play_until(lambda: NEXT_ROUND in ann.steps)
        assert (names(ann), bo.progress) == (["ann"], None)
        ann.move(None)
        await server.wait_until(lambda: not bo.presence.rooms)


async def test_rooms_that_only_keep_seats_make_way_for_new_ones():
    async with local_server(most_rooms=2) as server:
        ann = await server.join("ann")
        for name in "bcd":
            (await server.join(name, QUICK)).close()
            await server.wait_until(lambda: ann.presence.people == ("ann",))
        assert (await server.join("b")).progress is None
        assert (await server.join("d")).progress.own_seat == 0


async def test_a_hosts_room_waits_for_the_first_friend():
    async with local_server() as server:
        host = await server.join("host", RoomChoice("portals", waits=True))
        assert host.progress is None
        ann = await server.join("ann", QUICK)
        assert (names(host), ann.progress.arena, host.steps) == (["host", "ann"], "portals", [])


async def test_a_finished_match_is_kept_and_the_next_begins(cli, home):
    async with local_server() as server:
        ann = await server.join("ann", QUICK)
        first = ann.progress.match_id
        await server.play_until(lambda: ann.progress.match_id != first)
        assert (ann.steps, names(ann)) == ([], ["ann"])
    assert cli("replay", home / "server" / "matches" / f"{first}.json", "--verify")[0] == 0


async def test_nothing_piles_up_for_a_game_that_does_not_read_and_it_then_catches_up():
    async with local_server() as server:
        ann, bo = await server.join("ann", QUICK), server.link("bo")
        heard = []
        await server.play_until(lambda: ann.steps)
        for _ in range(4000):  # Each is news for everybody.
            ann.move(RoomChoice("", 1) if len(ann.presence.rooms) == 0 else None)
            await server.settle()
        server.tasks.append(
            server.tasks[0].get_loop().create_task(bo.listen(lambda: heard.append(1), print))
        )
        cy = await server.join("cy")
        await server.wait_until(lambda: bo.presence == cy.presence)
        assert len(heard) < 2000


async def test_a_new_room_waits_for_others_and_a_newcomer_sets_the_countdown_back():
    async with local_server() as server:
        ann = await server.join("ann", QUICK)
        assert ann.progress.countdown == 10
        await server.play_until(lambda: ann.progress.countdown == 1)
        bo = await server.join("bo", QUICK)
        assert (bo.progress.countdown, names(ann), ann.steps) == (5, ["ann", "bo"], [])
