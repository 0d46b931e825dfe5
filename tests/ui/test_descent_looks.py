"""What Descent's bosses, cards, exits and end look like."""

from dataclasses import replace
from itertools import combinations

import pytest
from rich.cells import cell_len
from rich.segment import Segment
from textual.color import BLACK

from snake_tui.descent.editions import latest, new_plan
from snake_tui.descent.events import Acted
from snake_tui.descent.generator import EXITS
from snake_tui.descent.parts import boss_of
from snake_tui.descent.readouts import Worth
from snake_tui.descent.room import Exit
from snake_tui.descent.second.charms import Family
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.second.room_kinds import CELLAR, Lair
from snake_tui.descent.second.scoring import award
from snake_tui.engine.geometry import rectangle
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.translation import tr, use_language
from snake_tui.ui.descent.looks import worth_words
from snake_tui.ui.descent.widgets import shots
from snake_tui.ui.descent.widgets.chart import Chart
from snake_tui.ui.descent.widgets.effects import RoomEffects
from snake_tui.ui.descent.widgets.exit_signs import exit_signs
from snake_tui.ui.descent.widgets.figures import short_score
from snake_tui.ui.descent.widgets.scene import RoomScene
from snake_tui.ui.descent.widgets.worths import Worths
from snake_tui.ui.kit.widgets.facts import bar, large
from snake_tui.ui.kit.widgets.lines import PLAIN
from snake_tui.ui.look.boss_art import art_of
from snake_tui.ui.look.filters import AsciiOnly
from snake_tui.ui.look.kinds import GEMS, Kind
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.look.tiles import LARGE, NARROW, SQUARE, Mood, Tile
from tests.descent.second.staging import entered, lair, lay, play, staged
from tests.ui.descent_steps import put_in
from tests.ui.player import CLOCK, playing, write_settings
from tests.ui.tours import show_descent

BOSSES = [boss for floor in latest().floors for boss in floor.bosses]


def tiles_of(scene):
    return {cell: scene.tile(cell) for cell in rectangle(scene.width, scene.height)}


def floor_words(player):
    """The text on each row of the board, a moment after the latest tick."""
    board = player.screen.arena.board
    CLOCK.now += 0.1
    board.frames.callback()
    rows = ((board.scene.tile((x, y)).text or "  " for x in range(25)) for y in range(21))
    return ["".join(row) for row in rows]


def test_no_two_bosses_or_phases_share_a_face_or_a_portrait():
    arts = [art_of(boss.look) for boss in BOSSES]
    pictures = [picture for art in arts for picture in (art.portrait, art.dazed, *art.faces)]
    assert all(one != other for one, other in combinations(pictures, 2))
    assert [len(art.faces) for art in arts] == [boss.phases for boss in BOSSES]


@pytest.mark.parametrize("glyphs", ["default", "course", "ascii"])
def test_without_colour_the_bosses_heads_differ(glyphs):
    skin = Skin(THEMES["ansi-dark"], glyphs, has_colour=False)
    heads = (skin.sprite(Tile(Kind.BOSS, boss.look), NARROW)[0][0][0] for boss in BOSSES)
    assert len(set(heads)) == len(BOSSES)


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
def test_a_boss_enters_as_a_portrait_and_then_has_a_face_that_changes_with_its_phase(boss):
    room, art = lair(boss, plan=new_plan()), art_of(boss.look)
    scene = RoomScene(room.world, looks=("", boss.look))
    drawn = tiles_of(scene)
    assert {tile.pixels for tile in drawn.values()} == {(), *art.portrait.values()}
    bodies = set()
    for phase, moves in enumerate(("DDRR", "RD", "LL"), 1):
        room.boss.phase = phase
        for move in moves:
            play(room, move)
            drawn |= {cell: scene.tile(cell) for cell in scene.advance(room.world) & drawn.keys()}
        assert drawn == tiles_of(scene), "a cell has changed, and was not drawn again"
        snake = boss_of(room.world).snake
        assert scene.tile(snake.head).pixels == art.faces[phase - 1][0, 0]
        bodies.add(scene.tile(snake.tail).snake)
    assert len(bodies) == 3


def test_a_face_never_hides_the_players_head_and_a_route_is_arrows():
    room = lair(BOSSES[0], plan=new_plan())
    play(room, "DDRR")
    x, y = boss_of(room.world).snake.head
    lay(room.world.contestants[0], [(x - 1, y), (x - 1, y + 1)], room.world)
    scene = RoomScene(room.world, looks=("", "gobble"))
    assert not any(scene.tile(cell).pixels for cell in room.snake)
    neck = list(boss_of(room.world).snake)[1:3]
    assert [scene.tile(cell).kind for cell in neck] == [Kind.CRASH] * 2
    assert not all(scene.tile(cell).pixels for cell in neck), "the face hides every cross"
    route = {tile.shape for tile in tiles_of(scene).values() if tile.kind is Kind.ROUTE}
    assert route and route <= {"up", "down", "left", "right"}


@pytest.mark.parametrize("size", [SQUARE, LARGE])
def test_pixels_fill_their_cell_and_let_the_floor_show(size):
    skin = Skin(THEMES["snake-dark"], "default")
    sprite = skin.sprite(Tile(Kind.FLOOR, pixels=("", "#ff0000", "#00ff00", "#0000ff")), size)
    assert [sum(cell_len(text) for text, _ in line) for line in sprite] == [
        size.columns
    ] * size.rows
    colours = {
        hue.name
        for line in sprite
        for _, style in line
        for hue in (style.color, style.bgcolor)
        if hue
    }
    assert colours == {"#ff0000", "#00ff00", "#0000ff", skin.palette.floor.rich_color.name}


@pytest.mark.parametrize("end", [(12, 3), (19, 10), (17, 15), (6, 13), (13, 10)])
def test_the_families_shots_have_no_sign_in_common_and_reach_their_victim(end):
    signs = []
    for gem in GEMS:
        pages = [shots.shot(gem, (12, 10), end).draw(share / 4) for share in range(4)]
        assert any(end in page for page in pages)
        signs.append(
            {char for page in pages for touch in page.values() for char in touch.text.strip()}
        )
    assert all(one.isdisjoint(other) for one, other in combinations(signs, 2))
    assert {Kind(family.look) for family in Family} == set(GEMS)


async def test_a_card_lights_its_gem_and_shoots_from_it_with_the_damage():
    async with playing(DESCENT.setup(seed=5), size=(120, 35)) as player:
        room = put_in(player.screen, staged("pips", "greed", growth=[(16, 10)], nest=[(14, 5)]))
        await player.press("right")
        scene = player.screen.arena.board.scene
        assert [(tile.kind, tile.mood) for tile in map(scene.tile, [(14, 10), (13, 10)])] == [
            (Kind.FEAST_GEM, Mood.PLAIN),
            (Kind.GOLD_GEM, Mood.FADING),
        ]
        assert [act.gem for act in room.world.latest.events if isinstance(act, Acted)] == [(14, 10)]
        column = "".join(row[28] for row in floor_words(player))
        assert column[4:9] == "3 ♥♥♥"
        player.sees("+6", "× 2 × chain 2", "A meal hits the two nearest foes within 9 cells")


async def test_only_a_score_far_above_the_rooms_usual_gets_a_plate():
    async with playing(DESCENT.setup(seed=5)) as player:
        room = put_in(player.screen, staged())
        await player.press("right")
        for points in (300, 300, 300, 600, 5000):
            assert "+" not in "".join(floor_words(player))
            award(room.world, points)
            await player.tick()
        assert "+10,000" in "".join(floor_words(player))


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("label", [*Family, *Wager], ids=lambda label: label.name)
def test_an_exits_words_stand_whole_in_the_wall_beside_it(label, language):
    use_language(language, "utf-8")
    for number, kind in ((2, CELLAR), *((number, Lair()) for number in (3, 7, 11))):
        room = entered(number, plan=new_plan())
        room.exits = (Exit(kind, label),) * 2
        signs = exit_signs(room, SQUARE.columns)
        assert signs.keys() <= room.terrain.walls - {cell for way in EXITS for cell in way}
        row = "".join(signs[cell].text for cell in sorted(signs))
        assert (
            row.count(tr(label.short_title))
            == row.count(room.words_behind(room.exits[0]).title)
            == 2
        )


async def test_the_end_says_what_a_card_did_that_scored_nothing():
    room = staged("gold-rush 3", "smoke", "thunder", body=[(15, 10), (14, 10), (13, 10)])
    play(room, "DDLLUURR" * 14)
    async with playing() as player:
        await player.screen.mount(worths := Worths(room))
        lines = ["".join(text for text, _ in line) for line in worths.lines_for(74)]
    assert lines[0].endswith(" 2 golden apples") and "pts" not in "".join(lines)
    assert all(line.endswith("never acted") for line in lines[1:])


async def test_the_length_chart_begins_at_the_snakes_length():
    async with playing() as player:
        await show_descent(player, lambda room: False)
        lengths = [length for length, _ in player.screen.room.story.samples]
        await player.tick(20)
        rows = player.screen.query_one("#lengths", Chart).text.splitlines()
        eighths = sum(" ▁▂▃▄▅▆▇█".index(row[0]) for row in rows)
        assert eighths == round(8 * len(rows) * lengths[0] / max(lengths)) > 1


async def test_a_shield_leaves_the_head_its_own_colour():
    async with playing(DESCENT.setup(seed=5)) as player:
        room = put_in(player.screen, staged("lasso", "thorns", "spines"))
        await player.press("right")
        player.sees("You have a shield")
        head = player.screen.arena.board.scene.tile(room.snake.head)
        assert (head.kind, head.tint) == (Kind.HEAD, None)


def test_a_bonus_acts_in_its_familys_colour():
    room = staged("greed", "midas", "hoard", golden=[(15, 3)])
    play(room, "DLLLLLLLLL")  # Magnet acts on the tenth move.
    shown = RoomEffects(room).of(room, RoomScene(room.world), SQUARE.columns)
    halfway = {effect.draw(0).get((11, 7)) for effect in shown} - {None}
    assert {touch.tint for touch in halfway} == {Kind.GOLD_GEM}


async def test_a_score_of_eight_digits_is_still_large_in_a_small_window():
    async with playing(DESCENT.setup(seed=5)) as player:
        room = put_in(player.screen, staged())
        award(room.world, 6_000_000)
        await player.press("right")
        rows = large("12000000", PLAIN, [], 30, is_ascii=False)
        assert room.score == 12_000_000
        player.sees(*(row[0][0].strip() for row in rows))


@pytest.mark.parametrize("is_ascii", [False, True])
def test_the_families_rings_differ_from_each_other_and_from_walls(is_ascii):
    rings = (shots.ring(gem, (12, 10), 3).draw(0) for gem in GEMS)
    segments = [Segment(touch.text) for ring in rings for touch in ring.values()]
    drawn = AsciiOnly().apply(segments, BLACK) if is_ascii else segments
    signs = {frozenset(segment.text) for segment in drawn}
    assert len(signs) == len(GEMS) and frozenset("#▒").isdisjoint(frozenset().union(*signs))


async def test_a_long_title_gives_way_to_a_cards_figure():
    async with playing(DESCENT.setup(seed=5)) as player:
        hand = "bitter-harvest 3", "spit", "fangs", "plague", "loose-scales 3"
        put_in(player.screen, staged(*hand, plan=new_plan(), number=9))
        await player.press("right")
        player.sees("Bitter Harv… ●●● +12× │", "Loose Scales ●●● +12× │")


def test_the_latest_points_give_way_to_the_multiplier_and_the_chain():
    room, skin = staged(), Skin(THEMES["snake-dark"], "default")
    award(room.world, 123_456_789)
    wide, narrow = (short_score(room, room.score, skin, width)[1] for width in (40, 24))
    assert "".join(text for text, _ in wide).strip() == "123,456,789 pts × 2 × chain 1"
    assert "".join(text for text, _ in narrow) == "× 2 × chain 1".rjust(24)


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_scoreboards_warnings_stand_whole_in_a_small_window(language):
    write_settings(f'language = "{language}"\n')
    async with playing(DESCENT.setup(seed=5)) as player:
        room = put_in(player.screen, staged(body=[(15, 10), (14, 10), (13, 10), (12, 10)]))
        await player.press("right")
        player.sees(tr("A crash is fatal now!"))
        room.world.tick = room.settings.hunger_from
        await player.tick()
        player.sees(tr("Hunger takes segments!"))


def test_the_bar_of_a_boss_that_still_lives_is_not_empty():
    assert [bar(health / 760, 16, PLAIN)[0][0] for health in (0, 1, 759)] == ["", "━", "━" * 15]


def test_a_cards_deed_is_told_before_the_segments_that_it_brought():
    worth = Worth(points=90, segments=3, acts=40, deed="40 attacks")
    assert worth_words(worth) == "40 attacks"
    assert worth_words(worth._replace(deed="")) == "+3 segments"


async def test_an_endless_room_has_its_number_in_its_title():
    async with playing(DESCENT.setup(seed=5)) as player:
        put_in(player.screen, entered(13, CELLAR, plan=replace(new_plan(), is_endless=True)))
        await player.press("down")
        player.sees("Room 13: Cellar")
