"""A server's Pit on screen: the mouse, the way back in, and stray keys."""

from contextlib import asynccontextmanager

import pytest

from snake_tui.engine.geometry import moved
from snake_tui.pit.crowd import crowd_of
from snake_tui.server.hosted_match import Member
from snake_tui.server.hosted_pit import DROPPED_TICKS
from tests.server.local import visit_server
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
        await visit.play_until(lambda: crowd_of(visit.world).people and not visit.is_out)
        assert "Steer to come back" not in player.text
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
        visit.player.sees("Steer to come back", "Score 4,")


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
        scene = screen.query_one("Board").scene
        (x, y), heading = scene.focus, visit.world.contestants[visit.seat].snake.heading
        for way in (heading, heading.clockwise):
            column, row = moved((x, y), way)
            await visit.player.pilot.click("Board", offset=(2 * column, row))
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
        life.score = 500
        await visit.play(1)
        await visit.player.press(key)
        await visit.play(1)
        visit.player.sees("That opens", "Place")
        assert visit.world.contestants[visit.seat] is life and not life.out
        await visit.play_until(lambda: visit.is_out)
        await visit.player.press(key)
        visit.player.sees(heading)
