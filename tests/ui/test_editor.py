import shutil

import pytest

from snake_tui.levels import load_level, packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.look.kinds import Kind
from tests.helpers import FIXTURES, level_text, posix_only, slow_cases
from tests.ui.player import playing, write_settings


@pytest.fixture
def shelf(home):
    (home / "levels").mkdir(parents=True)
    return home / "levels"


async def edit(player, path=None):
    await player.go(routes.EDITOR(path))
    return player.screen


async def drag(player, start, end, button=1):
    """From one cell to another. A cell is two columns wide."""
    start, end = ((2 * x, y) for x, y in (start, end))
    await player.pilot.mouse_down("Canvas", offset=start, button=button)
    await player.pilot.hover("Canvas", offset=end)
    await player.pilot.mouse_up("Canvas", offset=end)
    await player.settle()


async def test_dragging_paints_and_undo_takes_back_the_stroke():
    async with playing() as player:
        draft = (await edit(player)).draft
        await drag(player, (2, 2), (6, 2))
        await drag(player, (4, 2), (4, 2), button=3)
        assert draft.rows()[2].startswith("#.##.##.")
        await player.press("u", "u")
        assert draft.rows()[2].startswith("#.......")
        await player.press("y")
        assert draft.rows()[2].startswith("#.#####.")


async def test_a_track_that_is_dragged_diagonally_stays_connected():
    async with playing() as player:
        await edit(player)
        await player.press("l")
        await drag(player, (3, 2), (7, 5))
        await player.press("o")
        await drag(player, (3, 2), (3, 2))
        [patrol] = player.screen.draft.level().patrols
        assert (7, 5) in patrol.route and player.screen.canvas.cell_size.columns == 2


async def test_a_mirrored_rectangle_shows_its_problem_as_it_is_drawn():
    async with playing() as player:
        draft = (await edit(player)).draft
        await player.press("t", "t", "m", "2")
        await drag(player, (2, 2), (4, 4))
        assert {(2, 2), (4, 3), (20, 4)} <= draft.level().immune_walls
        player.sees("warning: map cell (3, 3)")


async def test_drawing_by_keyboard_then_testing_and_saving(shelf):
    async with playing() as player:
        await edit(player)
        await player.press("5", "right", "space", "p", "right")
        assert player.screen.attempt.run.score == 10
        await player.press("p", "m", "a")
        player.sees("Autopilot")
        await player.press("escape", "escape")
        player.sees("Unsaved changes")
        await player.press("s")
        player.sees("course game")
        assert player.stored == []
    assert load_level(shelf / "my-level.toml").drawn_apples == (((7, 10), "growth"),)
    assert not list((shelf.parent / "drafts").glob("*"))


async def test_the_form_refuses_bad_values_and_saving_keeps_comments(shelf):
    path = shutil.copy(FIXTURES / "level-1.toml", shelf / "rooms.toml")
    async with playing() as player:
        await edit(player, path)
        await player.press("f")
        fields = player.screen.fields
        fields["width"].value, fields["tick_ms"].value = "200", "soon"
        await player.press("ctrl+s")
        player.sees("Level, ms a move: must be a whole number")
        fields["tick_ms"].value = "90"
        await player.press("escape", *["right"] * 60)
        assert player.screen.canvas.view.contains(64, 2)
        player.screen.canvas.pan(100, 0)  # As the wheel does. Choosing a brush must not undo it.
        await player.press("2")
        assert player.screen.canvas.view.contains(150, 2)
        await player.press("s")
    assert (load_level(path).width, load_level(path).tick_ms) == (200, 90)
    assert "tick_ms = 90 # brisk" in path.read_text()


async def test_a_level_with_one_gate_is_not_saved_and_not_lost(shelf):
    async with playing() as player:
        await edit(player)
        await player.press("3", "up", "space", "escape", "s")
        player.sees("Fix this first", "unsaved")
        assert not list(shelf.iterdir())
    async with playing() as player:
        await player.choose("Levels")
        await player.press("r")
        assert "G" in player.screen.draft.rows()[9]


async def test_a_format_1_draft_is_recovered(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(FIXTURES / "draft-1.json", home / "drafts")
    async with playing() as player:
        await player.choose("Levels")
        await player.click("Recover it")
        assert player.screen.draft.rows() == ("+##G#+", "#oo@.#", "+####+")


async def test_another_kind_of_map_is_never_changed_in_place(shelf, tmp_path):
    (path := tmp_path / "grid.txt").write_text(grid := "2111112\n1443001\n1000001\n2111112\n")
    async with playing() as player:
        await edit(player, path)
        await player.press("down", "space", "s")
    assert path.read_text() == grid and (3, 2) in load_level(shelf / "grid.toml").walls


async def test_the_levels_screen(shelf):
    (shelf / "bad[b].toml").write_text("format = 1\nnmae = 2")
    async with playing() as player:
        await player.choose("Levels")
        player.sees("bad[b].toml", "broken", "line 2, nmae")
        await player.press("f", "down", "enter")
        assert (
            load_level(shelf / "windfall-copy.toml").walls
            == packs.built_in("orchard").levels[1].walls
        )
        await player.press("i")
        player.screen.query_one("Input").value = str(FIXTURES / "level-1.toml")
        await player.press("enter", "d")
        assert "# Plenty to eat." in (shelf / "two-rooms-copy.toml").read_text()
        await player.press("x", "y")
        assert sorted(path.stem for path in shelf.iterdir()) == [
            "bad[b]",
            "two-rooms",
            "windfall-copy",
        ]
        await player.press("up", "p")
        player.sees("Two Rooms", "Steer to start")


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param(r"my\ maps\ \(2\).txt", marks=posix_only),
        "'my maps (2).txt'",
        *slow_cases("my maps (2).txt"),
    ],
)
async def test_a_dragged_file_with_several_maps_offers_them_all(
    shelf, tmp_path, monkeypatch, typed
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my maps (2).txt").write_text("2111112\n1000001\n2111112\n\n" * 3)
    async with playing() as player:
        await player.choose("Levels")
        await player.press("i")
        player.screen.query_one("Input").value = typed
        await player.press("enter")
        await player.click("All 3 stages")
    assert len(list(shelf.iterdir())) == 3


async def test_a_file_that_does_not_parse_opens_at_its_fault(shelf):
    (path := shelf / "slip.toml").write_text('format = 1\nname = "Slip\nmap = "oo@..*"\n')
    async with playing() as player:
        await edit(player, path)
        player.sees("has errors", "line 2")
        await player.press("end", '"', "ctrl+s")
        player.sees("Slip", "Play-test")
        await player.press("s")
    assert load_level(path).name == "Slip"


@pytest.mark.parametrize(("key", "in_place"), [("n", "Theirs"), ("r", "Test")])
async def test_a_save_asks_about_another_windows_and_loses_neither(shelf, key, in_place):
    (path := shelf / "ours.toml").write_text(level_text("oo@*. ....."))
    async with playing() as player:
        await edit(player, path)
        path.write_text(level_text("oo@*.").replace("Test", "Theirs"))
        await player.press("down", "space", "s")
        player.sees("The file has changed")
        await player.press(key, "s")
        assert "has changed" not in player.text
    assert sorted(load_level(file).name for file in shelf.iterdir()) == ["Test", "Theirs"]
    assert load_level(path).name == in_place


async def test_a_pasted_grid_shows_how_it_was_read_and_takes_a_legend(shelf):
    async with playing() as player:
        await player.choose("Levels")
        await player.paste("99999999\n98888889\n98887889\n98888889\n99999999")
        player.sees("7=floor, 8=floor, 9=wall")
        player.screen.query_one("Input").value = "7=wall"
        await player.settle()
        player.sees("7=wall, 8=floor")
        await player.click("Add this map")
    assert [(4, 2) in load_level(file).walls for file in shelf.iterdir()] == [True]


async def test_a_pasted_level_that_cannot_be_won_says_so(shelf):
    async with playing() as player:
        await player.choose("Levels")
        await player.paste(level_text("oo@*.", tables="[mission]\ngrowth = 5"))
        player.sees("error:")


def kinds_on(board):
    scene = board.scene
    return {scene.tile((x, y)).kind for x in range(scene.width) for y in range(scene.height)}


@pytest.mark.parametrize(
    ("twists", "kinds"),
    [
        (["ice", "tide"], {Kind.ICE, Kind.WATER}),
        pytest.param(["arrows", "hunter"], {Kind.ARROW, Kind.HUNTER}, marks=pytest.mark.slow),
    ],
)
async def test_the_editor_and_levels_name_and_show_twists(twists, kinds):
    titles = [name.title() for name in twists]
    async with playing() as player:
        await player.choose("Levels")
        await player.press("n", "f")
        player.screen.fields["twists"].value, player.screen.fields["second_twist"].value = twists
        await player.press("ctrl+s")
        player.sees(" + ".join(titles))
        assert kinds <= kinds_on(player.screen.canvas)
        await player.press("up", "e", "space")
        player.sees("Eat 10 apples", "the exit")
        await player.press("u", "s", "escape")
        player.app.clear_notifications()
        await player.settle()
        player.sees(*titles, "Eat 10 apples")
        assert kinds <= kinds_on(player.screen.query_one("Board"))


async def test_each_problem_is_shown_whole_and_takes_the_cursor_to_its_cell(shelf):
    (path := shelf / "faulty.toml").write_text(
        level_text("oo@*.#. .....#.", tables="[mission]\npoison = 5")
    )
    async with playing() as player:
        editor = await edit(player, path)
        assert len(editor.canvas.problems) == 2
        for size in ((80, 24), (50, 15)):
            await player.pilot.resize_terminal(*size)
            for problem in editor.canvas.problems:
                await player.settle()
                player.sees(*str(problem).split())
                await player.press("tab")
        assert editor.canvas.cursor == (6, 0)


async def test_the_form_has_one_challenge_which_needs_its_number():
    async with playing() as player:
        draft = (await edit(player)).draft
        await player.press("f")
        player.screen.fields["challenge.kind"].value = "turns"
        await player.press("ctrl+s")
        player.sees("Challenge, at most: give a number, or set the kind to none")
        await player.press("x", "enter")
        player.sees("Challenge, at most: must be a whole number")
        await player.press("backspace", "7", "enter", "f")
        assert draft.level().mission.challenge == ("turns", 7)
        assert player.screen.fields["challenge.most"].value == "7"
        player.screen.fields["challenge.kind"].value = ""
        await player.settle()
        assert player.screen.fields["challenge.most"].value == "7"
        player.screen.fields["challenge.most"].value = ""
        await player.press("ctrl+s")
        assert draft.level().mission.challenge is None


async def test_the_form_asks_what_a_challenges_number_counts():
    async with playing() as player:
        await edit(player)
        await player.press("f")
        player.screen.fields["challenge.most"].value = "5"
        await player.press("ctrl+s")
        player.sees("Challenge, kind: choose one, or clear the number")
        assert player.screen.focused is player.screen.fields["challenge.kind"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
async def test_every_label_and_option_of_the_form_is_whole(language):
    write_settings(f'language = "{language}"')
    async with playing() as player:
        await edit(player)
        await player.press("f")
        labels = [str(label.content) for label in player.screen.query("Labelled > Label")]
        assert len(labels) == len(player.screen.fields)
        for _ in range(13):
            pickers = player.screen.query("Picker")
            for picker in pickers:
                picker.action_turn(1)
            await player.settle()
            values = [str(picker.query_one("#label").content) for picker in pickers]
            player.sees(tr("Rules and size"), *labels, *values)


async def test_more_has_the_other_commands_and_end_reaches_the_last_stage(shelf):
    async with playing() as player:
        await player.choose("Levels")
        await player.click("More")
        assert "Delete" not in player.text
        await player.click("From stage")
        await player.press("pagedown")
        assert player.screen.query_one("Menu").highlighted > 10
        await player.press("end", "enter")
    [copy] = shelf.iterdir()
    assert load_level(copy).name == f"{packs.built_in(list(PACKS)[-1]).levels[-1].name} copy"


@pytest.mark.slow
async def test_the_forms_open_lists_have_their_korean_whole():
    write_settings('language = "ko"')
    async with playing() as player:
        await player.go(routes.LEVELS())
        await player.press("n", "f")
        for picker in player.screen.query("Picker"):
            picker.focus()
            await player.press("enter")
            player.sees(*(str(row.prompt) for row in picker.query_one("OptionList").options[:7]))
            await player.press("escape")
        assert all(part.visible for part in player.screen.query("Labelled > *"))


async def test_an_open_list_leaves_the_other_fields_in_sight_and_in_reach():
    async with playing() as player:
        await player.go(routes.LEVELS())
        await player.press("n", "f")
        fields = player.screen.fields
        fields["twists"].focus()
        await player.press("enter")
        player.sees("Runaways", "Odds: poison", "Random gates", "Sight in dark")
        await player.pilot.resize_terminal(120, 40)
        await player.settle()
        assert fields["twists"].has_focus
        assert all(part.visible for part in player.screen.query("Labelled > *"))
        fields["wrap"].focus()
        await player.press("enter", "tab")
        assert fields["reverse_key"].has_focus
