import pytest

from snake_tui.controls.keys import DEFAULT_KEYS
from snake_tui.storage.places import Places
from snake_tui.storage.settings import Settings, SettingsFile
from tests.helpers import FIXTURES

SAMPLE = (FIXTURES / "settings-1.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path, news):
    def load_text(text=None):
        if text is not None:
            (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
        return SettingsFile(Places(tmp_path, tmp_path), ["snake-dark", "nord"], news.append)

    return load_text


def change(file, **changes):
    file.change(**changes)
    file.backlog.thread.submit(file.backlog.flush).result()


def test_a_format_1_file_reads_whole(load):
    file = load(SAMPLE)
    keys = DEFAULT_KEYS | {
        way: (way, key) for way, key in zip(("up", "left", "down", "right"), "esdf", strict=True)
    }
    assert file.settings == Settings(
        "김뱀", "fast", "nord", "course", cell_size="1x1", reduced_motion=True, bell=True, keys=keys
    )
    assert file.problems == []


def test_a_choice_may_be_typed_in_any_case(load):
    file = load('speed = "SLOW"\ntheme = "Nord "\nlanguage = "KO"\nskin = "Bee"')
    assert file.settings == Settings(speed="slow", theme="nord", language="ko", skin="bee")
    assert file.problems == []


def test_a_change_keeps_comments_and_everything_else(load):
    file = load(SAMPLE)
    change(file, speed="slow")
    assert file.path.read_text(encoding="utf-8") == SAMPLE.replace('"fast"', '"slow"')


def test_the_first_changes_make_the_file(load):
    file = load()
    change(file, keys=DEFAULT_KEYS | {"hint": ("?",)})
    change(file, name='a "b"')
    assert (load().settings, load().problems) == (file.settings, [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('speed = "warp"', "'speed'"),
        ("theme = [1]", "'theme'"),
        ('bell = "yes"', "'bell'"),
        ("name = 3", "'name'"),
        ("colour = 1", "'colour'"),
        ('keys = { up = "s" }', "s cannot be both up and down"),
        ('keys = { up = ["escape"] }', "'escape' is not a key"),
        ("keys = { up = [] }", "up needs a key"),
    ],
)
def test_a_bad_value_falls_back_with_a_notice_and_stays_in_the_file(load, line, named):
    file = load(f'glyphs = "ascii"\n{line}\n')
    assert file.settings == Settings(glyphs="ascii")
    assert len(file.problems) == 1 and named in file.problems[0]
    change(file, cell_size="half")
    assert line in file.path.read_text()


@pytest.mark.parametrize("text", ["speed = = 1", "format = 2"])
def test_a_broken_or_newer_file_is_never_overwritten(load, news, text):
    file = load(text)
    assert file.settings == Settings() and str(file.path) in file.problems[0]
    change(file, bell=True)
    assert not file.backlog.close() and "lasts until you quit" in news[0]
    assert (file.settings.bell, file.path.read_text()) == (True, text)


def test_two_open_games_do_not_undo_each_others_settings(load):
    one, other = load(), load()
    change(one, name="Ann", keys=DEFAULT_KEYS | {"hint": ("x",)})
    change(other, bell=True, keys=DEFAULT_KEYS | {"pause": ("z",)})
    both = DEFAULT_KEYS | {"hint": ("x",), "pause": ("z",)}
    assert load().settings == Settings(name="Ann", bell=True, keys=both)
