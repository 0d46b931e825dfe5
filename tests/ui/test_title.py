"""The title, and the Settings and the map that it opens."""

from dataclasses import replace

import pytest

from snake_tui.levels import builtin, dump_level
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.translation import tr
from snake_tui.ui import routes
from tests.helpers import autoplayed
from tests.server.local import visit_server
from tests.ui.player import playing, store, write_settings


async def test_a_newcomer_reads_26_words_and_can_tell_where_the_course_game_is():
    async with playing() as player:
        board = player.screen.query_one("#demo").region
        text = " ".join([*(line[: board.x] for line in player.lines[:-1]), player.lines[-1]])
        assert sum(any(map(str.isalnum, word)) for word in text.split()) <= 26
        player.sees("missions, course game", "Records")
        await player.press("down", "down")
        player.sees("Cards and bosses")


async def test_the_board_is_level_with_the_menu_at_any_size():
    async with playing() as player:
        for size in ((80, 24), (80, 40), (120, 30), (240, 60)):
            await player.pilot.resize_terminal(*size)
            await player.settle()
            garden, panel = (
                player.screen.query_one("TitleGarden"),
                player.screen.query_one("#front"),
            )
            assert garden.shows_all and garden.frame.height == panel.region.height


async def test_no_line_moves_when_somebody_takes_the_crown():
    async with playing() as player:
        await visit_server(player, is_kept=False)
        await player.settle()
        places = [player.find(words) for words in ("Campaign", "no SSH key", "Here (1)")]
        context = player.app.context
        context.link.presence = context.link.presence._replace(crown="Bo")
        context.link_changed.publish(None)
        await player.settle()
        player.sees("Bo wears the crown")
        assert [player.find(words) for words in ("Campaign", "no SSH key", "Here (1)")] == places


@pytest.mark.parametrize(
    ("keys", "name"), [((), "Wolfeschlegelste"), (("end",), "PlayerWolfeschle")]
)
async def test_a_long_paste_into_name_is_cut_to_fit(keys, name):
    async with playing() as player:
        await player.go(routes.SETTINGS("skin"))
        await player.press("up", "up", *keys)
        await player.paste("Wolfeschlegelsteinhausen")
        player.sees(name)
        assert player.app.context.settings.name == name


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
async def test_every_mission_and_its_board_are_whole_on_the_map(language):
    write_settings(f'language = "{language}"')
    async with playing() as player:
        await player.go(routes.CAMPAIGN())
        mission, board = player.screen.query_one("#mission"), player.screen.query_one("Board")
        for pack in PACKS.values():
            for stage in pack.stages:
                player.sees(tr(stage.name))
                assert board.shows_all
                assert len(mission.content.wrap(mission.size.width)) <= mission.size.height, (
                    player.text
                )
                await player.press("right")
            await player.press("down")


async def test_the_least_window_has_every_line_of_the_title():
    async with playing(size=(50, 15)) as player:
        player.sees("S N A K E", "Play", "Records", "More")


async def test_continue_has_a_long_title_whole():
    setup = CLASSIC.setup(wrap=True, speeds_up=True, twists=("plenty", "runaways"))
    store(*(autoplayed(replace(setup, seed=seed), 5) for seed in (1, 2)))
    async with playing() as player:
        menu = player.screen.query_one("TitleMenu").region
        rows = (line[menu.x : menu.right] for line in player.lines[menu.y : menu.y + 3])
        note = " ".join(" ".join(rows).replace("► Continue", "").split())
        assert note == f"{setup.table_info.title} (and 1 more)"


async def test_a_click_on_a_settings_label_goes_to_its_field():
    async with playing() as player:
        await player.choose("Settings")
        await player.click("Theme")
        assert player.screen.focused.id == "theme"


async def test_an_open_list_has_its_key_in_korean():
    write_settings('language = "ko"')
    async with playing() as player:
        await player.go(routes.SETTINGS("skin"))
        await player.press("enter")
        assert "Esc 목록 닫기" in player.lines[-1]


async def test_the_map_tells_of_an_own_stages_twist_and_that_it_has_no_goal(home):
    (folder := home / "levels" / "Mine").mkdir(parents=True)
    (folder / "1.toml").write_text(dump_level(replace(builtin.classic((9, 9)), twists=("hunter",))))
    async with playing(size=(120, 30)) as player:
        await player.choose("Campaign")
        await player.click("Mine")
        player.sees("A slow hunter", "No goal")
