"""Making a pack in Levels, and pasting what friends have sent."""

import errno
from unittest.mock import Mock

import pytest

from snake_tui.errors import InputError
from snake_tui.formats.codes.messages import share_line
from snake_tui.levels import packs, parse_level
from snake_tui.levels.chat import as_message, pack_as_message
from snake_tui.levels.reading import LoadedLevel
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import own_packs
from snake_tui.system.files import MEGABYTE
from snake_tui.ui import routes
from tests.helpers import autoplayed, level_text, slow_cases
from tests.ui.player import playing


def named(name):
    return level_text("oo@.*. ......", tables="[mission]\ngrowth = 1").replace("Test", name)


def reading(name):
    return LoadedLevel(parse_level(named(name)), named(name), [])


def line_of_a_run():
    record = autoplayed(CUSTOM.setup(parse_level(named("Sent"))), 9).record
    return share_line(SharedRun.of(record, "Bo", PlayOptions()))


def stage_names(folder):
    return [level.name for level in packs.from_folder(folder).levels]


@pytest.fixture
def shelf(home):
    (folder := home / "levels").mkdir(parents=True)
    return folder


async def test_a_pack_is_made_ordered_edited_and_sent(shelf):
    for name in ("A", "B", "C"):
        (shelf / f"{name}.toml").write_text(named(name))
    async with playing() as player:
        await player.choose("Levels")
        await player.press("t", *"Mine", "enter")
        for _ in range(2):
            await player.press("end", "t", "enter")
        assert stage_names(shelf / "Mine") == ["A", "C", "B"]
        await player.press("e", "l", "l", "home")
        player.sees("Pack: Mine", "1 C", "2 B", "3 A")
        await player.press("t", "n", "s", "escape")
        assert stage_names(shelf / "Mine") == ["B", "A", "My Level"] and (shelf / "c.toml").exists()
        await player.press("escape", "home", "c")
        message = player.app.clipboard
        await player.press("x", "y")
        assert [path.name for path in shelf.iterdir()] == ["c.toml"]
        for _ in range(2):
            await player.paste(f"try this!\n{message}\ngood luck")
    assert stage_names(shelf / "Mine") == ["B", "A", "My Level"] and len(list(shelf.iterdir())) == 2


@pytest.mark.parametrize("place", [None, *slow_cases(routes.LEVELS(), routes.RECORDS(None, ""))])
async def test_a_run_a_level_and_a_pack_are_each_known_wherever_they_are_pasted(shelf, place):
    pack = pack_as_message("../Two: more", [reading("One"), reading("Two")])
    for text, words in [(as_message(named("Lone")), "Lone"), (pack, "A pack of 2 levels")]:
        async with playing() as player:
            if place:
                await player.go(place)
            await player.paste(text)
            player.sees("Levels", words)
    assert sorted(path.name for path in shelf.iterdir()) == ["Two  more", "lone.toml"]
    async with playing() as player:
        if place:
            await player.go(place)
        await player.paste(line_of_a_run())
        if place == routes.LEVELS():
            await player.press("g")
        player.sees("Bo", "Steer to start")


async def test_a_pack_that_a_chat_cut_short_is_not_added(shelf):
    message = pack_as_message("Mine", [reading("One"), reading("Two")])
    async with playing() as player:
        await player.paste(message[: message.rindex("```toml")])
        player.sees("should have 2 stages")
    assert not list(shelf.iterdir())


async def test_a_pack_a_level_and_a_run_in_one_paste_are_all_taken(shelf):
    pack = pack_as_message("Mine", [reading("One"), reading("Two")])
    async with playing() as player:
        await player.paste(f"```\n{pack}```\nand this:\n{named('Lone')}```\n{line_of_a_run()}\n```")
        player.sees("A run on Sent")
    assert stage_names(shelf / "Mine") == ["One", "Two"] and (shelf / "lone.toml").exists()


async def test_a_paste_past_the_limit_is_refused_and_not_cut(shelf):
    async with playing() as player:
        await player.go(routes.LEVELS())
        await player.paste(as_message(named("A")) + " " * MEGABYTE + as_message(named("B")))
        player.sees("larger than the limit")
    assert not list(shelf.iterdir())


async def test_a_levels_folder_that_cannot_be_read_is_not_just_shown_as_empty(shelf):
    shelf.rmdir()
    shelf.write_text("a file where the folder should be")
    async with playing() as player:
        await player.go(routes.LEVELS())
        [notice] = player.screen.query("Toast")
        assert "levels: cannot be read" in str(notice.render())


def test_a_pack_that_is_refused_leaves_nothing_behind(shelf):
    with pytest.raises(InputError, match="100 levels at most"):
        own_packs.keep(shelf, "Long", [reading("One")] * 101)
    assert not list(shelf.iterdir())


def test_a_pack_that_fills_the_disk_leaves_nothing_behind(shelf, monkeypatch):
    full = OSError(errno.ENOSPC, "No space left on device")
    monkeypatch.setattr("os.fsync", Mock(side_effect=[None, full]))
    with pytest.raises(InputError, match=r"Mine: cannot be saved \(No space"):
        own_packs.keep(shelf, "Mine", [reading("One"), reading("Two")])
    assert not list(shelf.iterdir())


def test_what_a_packs_file_holds_besides_is_named(cli, tmp_path):
    text = pack_as_message("Mine", [reading("A")]) + as_message(named("B"))
    (file := tmp_path / "mine.txt").write_text(text)
    status, _, err = cli("level", "check", file)
    assert status == 0 and "1 level is not in its first pack" in err
    assert parse_level(cli("level", "import", file, "--stage", 2)[1]).name == "B"


async def test_the_level_inside_a_code_can_be_kept_from_levels_or_from_records(shelf):
    async with playing() as player:
        await player.go(routes.RACE(line_of_a_run()))
        await player.go(routes.RECORDS(None, ""))
        await player.click("Best")
        await player.press("k")
        player.sees("Sent is among your levels.")
        (shelf / "sent.toml").unlink()
        await player.go(routes.LEVELS())
        await player.paste(line_of_a_run())
        await player.press("k")
        player.sees("Eat 1 apple")
    assert parse_level((shelf / "sent.toml").read_text()) == parse_level(named("Sent"))


async def test_a_stage_with_no_par_shows_the_one_star_that_it_has(shelf):
    (shelf / "mine").mkdir()
    (shelf / "mine" / "1.toml").write_text(named("One"))
    async with playing() as player:
        await player.go(routes.PACK(shelf / "mine"))
        player.sees("★0/1", "☆")
        assert "☆☆" not in player.text


def test_a_packs_file_is_checked_and_played_like_its_folder(cli, tmp_path, shelf):
    (file := tmp_path / "mine.txt").write_text(pack_as_message("Mine", [*map(reading, "AB")]))
    status, out, _ = cli("level", "check", file)
    assert status == 0 and "par_s = 5" in out and out.endswith("2 of 2 levels are playable.\n")
    assert [level.name for level in packs.find(str(file)).levels] == ["A", "B"]
    assert parse_level(cli("level", "import", file, "--stage", 2)[1]).name == "B"
    (shelf / "good.toml").write_text(named("Good"))
    (shelf / "pack").mkdir()
    (shelf / "pack" / "bad.toml").write_text("format = 1\nnmae = 2")
    status, out, _ = cli("level", "check", shelf)
    assert status == 1 and "bad.toml: line 2" in out and "1 of 2 levels" in out


async def test_a_stage_with_no_goal_is_warned_of_once_it_is_in_a_pack(shelf):
    (shelf / "endless.toml").write_text(level_text("oo@.*. ......"))
    async with playing() as player:
        await player.choose("Levels")
        assert "Test has no goal" not in player.text
        await player.press("t", "enter")
        [notice] = player.screen.query("Toast")
        assert "Test has no goal" in str(notice.render())
        player.app.clear_notifications()
        await player.settle()
        player.sees("A pack of 1 level", "Test has no goal")
        await player.press("e")
        player.sees("Pack: My Pack", "Test has no goal")
        assert "1 Test" in player.lines[2] and "no goal" in player.lines[2]


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("end", "enter"), ("n",)])
async def test_a_new_pack_is_offered_after_many_old_ones(shelf, keys):
    for number in range(30):
        (shelf / f"pack {number}").mkdir()
    (shelf / "one.toml").write_text(named("One"))
    async with playing() as player:
        await player.choose("Levels")
        await player.press("end", "t", *keys, "enter")
    assert stage_names(shelf / "My Pack") == ["One"]


def test_the_check_warns_of_no_goal_only_in_a_pack(cli, shelf, tmp_path):
    endless = level_text("oo@.*. ......")
    (shelf / "pack").mkdir()
    for folder in (shelf, shelf / "pack"):
        (folder / "endless.toml").write_text(endless)
    message = pack_as_message("Mine", [LoadedLevel(parse_level(endless), endless, [])])
    (sent := tmp_path / "sent.txt").write_text(message)
    warnings = {shelf / "endless.toml": 0, shelf / "pack" / "endless.toml": 1, sent: 1}
    for path, count in (warnings | {shelf: 1, shelf / "pack": 1}).items():
        status, out, _ = cli("level", "check", path)
        assert (status, out.count("Test has no goal")) == (0, count), path
