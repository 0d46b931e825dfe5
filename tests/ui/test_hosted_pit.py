"""A server's Pit on screen: the mouse, friends, the way back in, and stray keys."""

import re
from contextlib import asynccontextmanager

import pytest

from snake_tui.engine import AppleKind
from snake_tui.engine.geometry import moved
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import crowd_of
from snake_tui.server.hosted_match import Member
from snake_tui.server.hosted_pit import DEAD_TICKS, DROPPED_TICKS, TELLS_EVERY
from snake_tui.storage import feats, statistics
from snake_tui.ui.pit.watching import LINGERS_TICKS
from tests.server.local import join_the_pit, visit_server
from tests.ui.player import playing, write_settings


class Visit:
    def __init__(self, player, server):
        self.player, self.server, self.world = player, server, server.hub.pit.world

    @property
    def seat(self):
        occupants = crowd_of(self.world).occupants
        return next(seat for seat in occupants if not occupants[seat].temper)

    @property
    def is_out(self):
        return bool(self.world.contestants[self.seat].out)

    async def play_until(self, condition):
        await self.server.play_until(condition)
        await self.player.settle()

    async def play(self, ticks):
        end = self.world.tick + ticks
        await self.play_until(lambda: self.world.tick >= end)


@asynccontextmanager
async def in_the_pit():
    async with playing() as player:
        visit = Visit(player, await visit_server(player))
        await player.press("enter")
        await visit.play(2)
        player.sees("Steer to start", "Watching")
        visit.server.hub.takes_input("Ann", b"\x1b[A")
        await visit.play_until(lambda: not visit.is_out)
        assert "Steer to" not in player.text
        yield visit


async def test_after_a_silent_link_and_a_key_brings_them_back():
    async with in_the_pit() as visit:
        crowd_of(visit.world).occupants[visit.seat].safe_until = 10**6
        visit.server.hub.stand_in_for("Ann")
        await visit.play(DROPPED_TICKS + 10)
        visit.player.sees("Your link went silent.", "Steer to come back")
        assert visit.server.hub.takes_input("Ann", b"\x1b[A")
        await visit.play_until(lambda: not visit.is_out)
        assert "Steer to come back" not in visit.player.text


async def test_after_a_death_whose_frame_they_missed(monkeypatch):
    async with in_the_pit() as visit:
        with monkeypatch.context() as patch:
            patch.setattr(Member, "is_backed_up", True)
            visit.world.contestants[visit.seat].score = 4000
            await visit.play_until(lambda: visit.is_out)
        await visit.play(1)
        visit.player.sees("Steer to come back", "Score", "Time alive")


@pytest.mark.parametrize("key", ["space", "x"])
async def test_a_click_in_the_footer_dashes(key):
    write_settings(f'[keys]\naction = ["{key}"]')
    async with in_the_pit() as visit:
        occupant = crowd_of(visit.world).occupants[visit.seat]
        await visit.player.click(f"{key.title()} Dash")
        await visit.server.wait_until(lambda: occupant.wants_dash)
        assert not visit.is_out


async def test_a_click_beside_the_snake_turns_it_and_one_straight_ahead_does_not(monkeypatch):
    async with in_the_pit() as visit:
        screen, sent = visit.player.screen, []
        monkeypatch.setattr(visit.player.app.context.link, "steer", sent.append)
        board, snake = screen.query_one("Board"), visit.world.contestants[visit.seat].snake
        heading = snake.heading
        for way in (heading, heading.clockwise):
            clicked = board.region_of(moved(snake.head, way)).offset
            await visit.player.pilot.click("Board", offset=clicked)
        assert sent == [heading.clockwise]


async def test_after_a_resize():
    async with in_the_pit() as visit:
        await visit.play_until(lambda: visit.is_out)
        await visit.player.pilot.resize_terminal(70, 20)
        await visit.player.settle()
        await visit.play(1)
        visit.player.sees("Steer to come back")


@pytest.mark.parametrize(("key", "heading"), [("t", "Records"), ("question_mark", "Legend")])
async def test_tables_and_help_do_not_end_a_life_that_has_points(key, heading):
    async with in_the_pit() as visit:
        life = visit.world.contestants[visit.seat]
        apple_index_of(visit.world).put(
            visit.world, moved(life.snake.head, life.snake.heading), AppleKind.GROWTH
        )
        await visit.play(1)
        await visit.player.press(key)
        await visit.play(1)
        visit.player.sees("That opens", "Place")
        assert visit.world.contestants[visit.seat] is life and not life.out
        await visit.play_until(lambda: visit.is_out)
        await visit.player.press(key)
        visit.player.sees(heading)


async def test_a_friend_is_pointed_out_from_afar_and_watched_by_somebody_who_is_out():
    async with in_the_pit() as visit:
        own, crowd, player = visit.seat, crowd_of(visit.world), visit.player
        await join_the_pit(visit.server, "Bo")
        await visit.play_until(lambda: crowd.people == 2)
        await visit.play(1)
        [friend] = (seat for seat, who in crowd.occupants.items() if not who.temper and seat != own)
        crowd.occupants[friend].safe_until = 10**6
        await visit.play(8)
        assert re.search(r"Bo \d+ [←↑→↓]", player.lines[-2])
        await visit.play_until(lambda: visit.world.contestants[own].out)
        await visit.play(LINGERS_TICKS + 1)
        player.sees("Watching Bo", "Time alive", "Best place", "Steer to come back")
        await player.press("tab")
        assert "Watching" in player.text and "Watching Bo" not in player.text
        assert visit.server.hub.takes_input("Ann", b"\x1b[D")
        await visit.play_until(lambda: not visit.world.contestants[own].out)
        assert visit.world.contestants[own].snake.heading == "left"
        assert "Watching" not in player.text and "Time alive" not in player.text


async def test_lives_count_in_the_guests_own_statistics_records_and_feats():
    async with in_the_pit() as visit:
        player, store = visit.player, visit.player.app.context.store
        await visit.play_until(lambda: visit.is_out)
        await visit.play(DEAD_TICKS)
        assert "★ 0:" not in player.text
        visit.server.hub.takes_input("Ann", b"\x1b[A")
        await visit.play_until(lambda: not visit.is_out)
        crowd_of(visit.world).occupants[visit.seat].catches = 3
        await visit.play_until(lambda: visit.is_out)
        player.sees("★ 3", "New skin: Shark")
        await player.press("u", "escape")
        assert player.app.context.settings.skin == "shark"
        assert store.read(feats.names) == {"pit-catches"}
        assert store.read(statistics.summary, "pit", 5).runs == 2
        await player.choose("Records")
        await player.click("Statistics")
        assert re.search(r"Catches +3 ", player.text)


async def test_a_life_that_is_left_counts_with_its_time():
    async with in_the_pit() as visit:
        crowd_of(visit.world).occupants[visit.seat].safe_until = 10**6
        await visit.play(2 * TELLS_EVERY)
        await visit.player.press("escape")
        summary = visit.player.app.context.store.read(statistics.summary, "pit", 5)
        assert summary.runs == 1 and summary.time_ms >= 2000 and not any(summary.deaths.values())


async def test_a_click_on_the_words_brings_a_player_back():
    async with in_the_pit() as visit:
        await visit.play_until(lambda: visit.is_out)
        await visit.play(DEAD_TICKS)
        await visit.player.click_through_app(*visit.player.find("Steer to come back"))
        await visit.play(3)
        assert not visit.is_out
