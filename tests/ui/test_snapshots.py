import pytest

from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.ui.app import SnakeApp
from tests.helpers import autoplayed, slow_cases
from tests.ui.player import Player, write_settings
from tests.ui.sample_data import furnish
from tests.ui.tours import TOURS, in_korean, show_game

# These tours are dear, and a quick test elsewhere already walks to the same screen.
SECOND_LOOKS = {
    "death_in_a_world",
    "mission_complete",
    "race_result",
    "replay",
    "statistics",
    "descent_end",
    "descent_give_up",
    "descent_loss",
    "descent_table",
    "check",
    "level_form",
    "pack",
    *("levels_more", "pack_picker", "stage_picker", "mend", "check_at_first"),
    *("twisted_editor", "twisted_level", "empty_pack"),
    "settings",
}


@pytest.fixture
def matches(snap_compare):
    def compare(visit, size):
        seen = []

        async def run_before(pilot):
            player = Player(pilot)
            while not pilot.app.query("Demo"):
                await player.settle()
            await player.settle()
            await visit(player)
            before = None
            while before != (before := pilot.app.export_screenshot()):  # A busy machine is late.
                await pilot.pause(0.05)
                await player.settle()
            seen.append(player.text)

        app = SnakeApp()
        try:
            return snap_compare(app, terminal_size=size, run_before=run_before)
        finally:
            app.context.close()
            print(*seen)  # pytest shows it on a failure, so that a log says what was on screen.

    return compare


@pytest.mark.parametrize(
    ("size", "theme"),
    [
        pytest.param((80, 24), "dark", id="80x24"),
        pytest.param((120, 35), "light", id="120x35", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize(
    "name", [*sorted(TOURS.keys() - SECOND_LOOKS), *slow_cases(*sorted(SECOND_LOOKS))]
)
def test_screen(matches, name, size, theme):
    furnish()
    glyphs = "pictures" if theme == "dark" else "default"
    write_settings(f'theme = "snake-{theme}"\nglyphs = "{glyphs}"')
    assert matches(TOURS[name], size)


@pytest.mark.parametrize(
    ("size", "settings", "words"),
    [
        pytest.param((100, 30), "", "Longest", id="panel-below"),
        pytest.param((50, 15), "", "▀", id="half-blocks"),
        pytest.param((80, 24), 'glyphs = "course"', "■■■", id="course"),
        pytest.param((80, 24), 'glyphs = "ascii"', "+####", id="ascii"),
        pytest.param((80, 24), 'theme = "ansi-dark"', "███", id="terminal-colours"),
        pytest.param((80, 24), 'theme = "snake-colour-blind"', "✓ Gates", id="colour-blind"),
    ],
)
def test_other_looks(matches, size, settings, words):
    async def visit(player):
        await show_game(player, autoplayed(CAMPAIGN.setup(8), 250))
        player.sees(words, "Steer")

    write_settings(settings)
    assert matches(visit, size)


@pytest.mark.parametrize(
    "size", [(80, 24), *slow_cases((50, 15), (120, 35))], ids=lambda size: "{}x{}".format(*size)
)
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("menu", "캠페인"),
        ("missions", "과수원"),
        ("world", "사과"),
        ("lobby", "경기 시작"),
        ("puzzle", "10초"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_korean(matches, name, words, size):
    async def visit(player):
        await in_korean(player, name, size)
        player.sees(words)

    furnish()
    write_settings('language = "ko"')
    assert matches(visit, (80, 24))
