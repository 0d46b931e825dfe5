"""The frame that screens share, and the widgets that go in it."""

import pytest

from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page
from tests.ui.player import playing, write_settings


class Totals(Page):
    heading = "Totals"

    def content(self):
        facts = titled(Facts(), "[b]Ann[/]", "[/]")
        facts.show({"Runs": "5"}, figure="120", caption="best")
        yield facts


@pytest.mark.parametrize(("glyphs", "figure"), [("default", "╶┴╴╰─╴╰─╯"), ("ascii", "| 120")])
async def test_a_panel_has_its_title_as_typed_and_a_large_figure_unless_in_ascii(glyphs, figure):
    write_settings(f'glyphs = "{glyphs}"')
    async with playing() as player:
        await player.app.push_screen(Totals())
        await player.settle()
        player.sees("Totals", " [b]Ann[/] ", " [/] ", figure, "best", "Runs")
        assert player.screen.query_one(Facts).region.height == 6
