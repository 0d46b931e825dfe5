"""The Pit's field as tiles: the view, the colours, the names and the news."""

from itertools import groupby

import pytest
from textual.geometry import Size

from snake_tui.engine.events import Fate, PassedGate
from snake_tui.engine.geometry import DIRECTIONS, DOWN, UP, distance, moved
from snake_tui.pit import spawning
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.life import Life, PitPilot
from snake_tui.pit.names import name_of
from snake_tui.pit.picture import NO_SEAT, frame_of
from snake_tui.ui.board.scenes import cells_in
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.snakes import OF_THE_PIT
from snake_tui.ui.pit.effects import bursts
from snake_tui.ui.pit.news import Newsfeed
from snake_tui.ui.pit.scene import PitScene
from tests.pit.test_rules import X, Y, row, staged, step

USUAL, LARGE = Size(40, 21), Size(80, 42)


def scene_of(life, names=None, room=USUAL):
    scene = PitScene(frame_of(life.world, names or {0: "Ann"}, None), 0, "green")
    scene.fit(room, 0)
    return scene


def advance(scene, life):
    return scene.advance(frame_of(life.world, scene.frame.names, life.world.latest.changed))


def pictures(seed, room, snakes=None):
    """The scene at each picture of a life in which the autopilot also dashes."""
    life, pilot = Life(seed, snakes), PitPilot(seed)
    scene = scene_of(life, room=room)
    while life.status == "playing" and life.tick < 160:
        way = pilot.choose(life)
        life.act() if way is None and life.tick % 40 == 9 else life.play(way)
        advance(scene, life)
        yield life, scene
        if scene.glide(1):
            yield life, scene


def words_in(scene):
    """Each run of text on the floor, with its first cell."""
    for y in scene.view.line_range:
        cells = [(x, y) for x in scene.view.column_range]
        for has_text, run in groupby(cells, key=lambda cell: bool(scene.tile(cell).text)):
            if has_text:
                written = list(run)
                yield "".join(scene.tile(cell).text for cell in written).strip(), written


@pytest.mark.parametrize("seed", [1, 2])
def test_the_view_moves_one_cell_at_most_and_shows_nine_ahead(seed):
    corner, halfways = None, 0
    for life, scene in pictures(seed, USUAL):
        has_jumped = life.world.latest.of_seat(0).has(PassedGate)
        assert corner is None or has_jumped or distance(corner, scene.view.offset) <= 1
        corner, halfways = scene.view.offset, halfways + scene.is_halfway
        if life.status == "playing":
            assert scene.view.contains(*moved(life.snake.head, life.snake.heading, 9))
    assert halfways


def test_snakes_that_touch_differ_in_colour_and_each_has_one_however_many_are_in_view():
    most_in_view = 0
    for life, scene in pictures(3, LARGE, snakes=64):
        owners, looks = crowd_of(life.world).owners, {}
        shown = [cell for cell in cells_in(scene.view) if scene.tile(cell).kind is Kind.BODY]
        for cell in shown:
            assert looks.setdefault(owners[cell], scene.tile(cell).snake) == scene.tile(cell).snake
        for cell in shown:
            for other in {owners.get(moved(cell, way)) for way in DIRECTIONS} - {owners[cell]}:
                assert looks.get(other) != looks[owners[cell]]
        most_in_view = max(most_in_view, len(looks))
    assert most_in_view > len(OF_THE_PIT)


def test_each_name_is_whole_and_beside_its_snake_and_hides_nothing():
    named = heads = 0
    for life, scene in pictures(4, USUAL):
        rivals = [who for who in life.world.alive if who.seat]
        in_view = {
            name_of(who.seat, {}): who for who in rivals if scene.view.contains(*who.snake.head)
        }
        heads += len(in_view)
        for words, cells in words_in(scene):
            assert life.apples.keys().isdisjoint(cells) and life.level.walls.isdisjoint(cells)
            if words[0] != "+" and (name := words.removeprefix("♦ ")) != "You":
                assert min(distance(cell, in_view[name].snake.head) for cell in cells) <= 8
                named += 1
    assert named == heads > 100


def test_a_person_has_their_whole_name_and_length_and_your_crown_is_like_any_other():
    life = staged(row((X, Y), 9), row((X + 18, Y - 10), 4))
    step(life)
    scene = scene_of(life, {0: "Ann", 1: "Bartholomew_1234"})
    assert {words for words, _ in words_in(scene)} >= {"♦ You", "Bartholomew_1234 4"}
    assert {scene.tile(cell).snake for cell in life.snake} == {"crown"}


def test_a_catch_shows_its_points_and_its_victim_and_a_turn_shows_at_once():
    life = staged(row((X, Y), 8), row((X - 1, Y - 1), 3))
    scene = scene_of(life)
    step(life, None, DOWN)
    advance(scene, life)
    assert "+30 Fang" in dict(words_in(scene))
    assert scene.face(UP) == {scene.focus} and scene.tile(scene.focus).shape == UP


@pytest.mark.parametrize(
    ("people", "own", "words"),
    [
        ({0: "Ann", 1: "Bo", 2: "Cy"}, 2, "Ann caught Bo"),
        ({0: "Ann", 1: "Bo"}, 0, "You caught Bo  +30"),
        ({0: "Ann", 2: "Cy"}, 2, None),
    ],
)
def test_a_persons_catch_of_a_person_is_news_for_all(people, own, words):
    life, news = staged(row((X, Y), 6), row((X - 1, Y - 1), 3), row((X, Y + 2), 9)), Newsfeed()
    crowd_of(life.world).crown = 2
    step(life, None, DOWN)
    news.hear(frame_of(life.world, people, ()), own)
    assert (news.shown and news.shown.words) == words


def test_the_view_stays_still_while_a_snake_that_has_just_dashed_waits_at_a_wall():
    right = crowd_of(staged().world).bounds.right
    life = staged(row((right - 2, Y), 9))
    scene = scene_of(life)
    for play in (life.act, lambda: life.play(None)):
        play()
        advance(scene, life)
        focus = scene.focus
        scene.glide(1)
    assert life.status == "playing" and focus == scene.focus == (right, Y)


def test_somebody_with_no_seat_has_no_bursts_of_their_own():
    life = staged(row((X, Y), 6), row((X, Y + 2), 6))
    spawning.kill(life.world, life.world.contestants[1], Fate.WALL)
    scene = PitScene(frame_of(life.world, {}, None), NO_SEAT, "green")
    assert scene.frame.news and not list(bursts(scene))
