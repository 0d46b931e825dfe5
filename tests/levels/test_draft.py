import pytest

from snake_tui.engine import Game
from snake_tui.levels import LevelError, parse_level, shapes
from snake_tui.levels.draft import Draft
from tests.helpers import FIXTURES, level_text

SAMPLE = (FIXTURES / "level-1.toml").read_text()
ROOM = level_text("+####+ #oo@.# #....# +####+")


def test_an_untouched_draft_is_its_text():
    assert Draft(SAMPLE).text() == SAMPLE


def test_changes_keep_the_comments():
    draft = Draft(SAMPLE)
    draft.paint([(1, 1)], "#")
    values = draft.state.values
    changed = values | {"tick_ms": 90, "apples": values["apples"] | {"odds": {"growth": 1}}}
    del changed["gates"]
    draft.configure(changed, draft.size, 3)
    text = draft.text()
    assert all(
        part in text for part in ("# A level file", "tick_ms = 90 # brisk", "# Plenty to eat.")
    )
    level = parse_level(text)
    assert level == draft.level()
    assert ((1, 1) in level.walls, level.gates, level.apples.odds) == (True, None, (("growth", 1),))


def test_new_tables_and_keys_land_in_the_right_place():
    draft = Draft(level_text("oo@...", tables="[gates]\nlife_s = 3"))
    more = {"wrap": True, "apples": {"count": 2, "odds": {"poison": 1}}, "mission": {"gates": 1}}
    draft.configure(draft.state.values | more, draft.size, 3)
    assert parse_level(draft.text()) == draft.level()
    assert draft.level().wrap


def test_undo_and_redo_take_a_stroke_at_a_time():
    draft = Draft(ROOM)
    draft.paint([(1, 2)], "*")
    draft.paint([(2, 2)], "*", extend=True)
    draft.paint([(3, 2)], "x")
    seen = []
    for move in (draft.undo, draft.undo, draft.undo, draft.redo):
        move()
        seen.append(draft.rows()[2])
    assert seen == ["#**..#", "#....#", "#....#", "#**..#"]


def test_a_third_gate_replaces_the_oldest_and_drawn_gates_replace_random_ones():
    draft = Draft(SAMPLE)
    draft.paint([(5, 0)], "G")
    assert "one pair" in draft.problems()[0].cause
    assert Draft(draft.text()).rows() == draft.rows()  # An unfinished draft can be recovered.
    draft.paint([(1, 0)], "G")
    draft.paint([(3, 0)], "G")
    level = parse_level(draft.text())
    assert (level.drawn_gates, level.gates) == (((1, 0), (3, 0)), None)


def test_the_snake_moves_and_turns_with_the_body_that_fits():
    draft = Draft(ROOM)
    draft.paint([(4, 2)], "@")
    draft.turn_snake()
    assert draft.rows()[1:3] == ("#...o#", "#...@#")
    assert draft.level().heading == "down"


def test_resizing_keeps_the_border_and_never_cuts_the_snake():
    draft = Draft(ROOM)
    draft.configure(draft.state.values, (8, 5), 3)
    assert draft.rows() == ("+######+", "#oo@...#", "#......#", "#......#", "+######+")
    with pytest.raises(LevelError, match="cut off the snake"):
        draft.configure(draft.state.values, (4, 5), 3)
    assert draft.size == (8, 5)


def test_shapes():
    assert shapes.line((0, 0), (2, 2)) == [(0, 0), (1, 1), (2, 2)]
    assert set(shapes.block((2, 2), (0, 0))) - set(shapes.outline((0, 0), (2, 2))) == {(1, 1)}
    assert shapes.mirrored([(1, 0)], (5, 3), True, True) == [(1, 0), (1, 2), (3, 0), (3, 2)]


@pytest.mark.parametrize(
    "apples",
    ["apples.count = 2 # two", "apples = { count = 2 } # two", "apples.odds.growth = 1 # two"],
)
def test_the_text_reads_back_however_a_table_was_written(apples):
    draft = Draft(level_text("oo@*.", apples))
    values = draft.state.values | {"apples": {"count": 3, "odds": {"growth": 2, "poison": 1}}}
    draft.configure(values, draft.size, 3)
    assert parse_level(draft.text()) == draft.level() and "# two" in draft.text()


def test_a_snake_is_never_turned_with_its_back_to_a_wall():
    draft = Draft(level_text("##### #o@.# #...# #####"))
    for _ in range(4):
        draft.turn_snake()
        assert draft.heading == Game(draft.level()).snake.heading != "down"


def test_drawing_gates_warns_that_the_random_ones_go():
    draft = Draft(level_text("###### #oo@*# #....# ######", tables="[gates]"))
    draft.paint([(2, 0), (2, 3)], "G")
    assert any("random ones" in str(problem) for problem in draft.problems())
