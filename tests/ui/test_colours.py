import pytest

from snake_tui.ui.terminal.environment import colour_system

TERMINALS = {
    "truecolor": "xterm-ghostty alacritty wezterm foot foot-extra xterm-kitty xterm-direct",
    "256": "xterm xterm-256color screen-256color screen.xterm-256color tmux putty new-one",
    "standard": "linux vt100 vt220 ansi screen xterm-color xterm-16color rxvt-unicode",
}


@pytest.mark.parametrize(("colours", "names"), TERMINALS.items(), ids=TERMINALS)
def test_a_terminal_is_known_by_its_name(colours, names):
    assert {colour_system(name, "") for name in names.split()} == {colours}


def test_colorterm_outranks_the_name():
    assert colour_system("screen", "24bit") == "truecolor"
