import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from snake_tui import translation
from snake_tui.number_words import FORMS
from snake_tui.translation import tr, use_language
from tests.helpers import FIXTURES
from tests.ui.player import playing, write_settings

SOURCE = Path(translation.__file__).parent
KEYWORDS = {"tr": None, "tr_noop": None, "tr_n": (1, 2)}
MESSAGES = {message for _, _, message, *_ in extract_from_dir(SOURCE, keywords=KEYWORDS)}


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def fields(text):
    """A language spells a number out in whichever form it needs, or leaves it in digits."""
    found = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    return {(name, "" if spec.lower() in FORMS else spec) for name, spec in found}


def test_babel_finds_whole_messages_with_named_fields():
    found = {form for message in MESSAGES for form in forms(message)}
    assert {"Steer to start", "Pass {count:,} gates"} <= found
    for text in found:
        assert all(name.isidentifier() for name, _ in fields(text)) and text == text.strip(), text
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
                first = node.args[0]
                assert not isinstance(first, ast.JoinedStr), path
                assert not isinstance(first, ast.Constant) or first.value in found, first.value


@pytest.mark.parametrize("language", translation.LANGUAGES.keys() - {"en"})
def test_every_message_is_translated_with_the_same_fields_and_compiled(language):
    def entries(read, suffix):
        with (translation.FOLDER / language / "LC_MESSAGES" / f"snake-tui.{suffix}").open(
            "rb"
        ) as file:
            return {
                tuple(forms(message.id)): forms(message.string)
                for message in read(file)
                if message.id and not message.fuzzy
            }

    written = entries(read_po, "po")
    assert written.keys() == {tuple(forms(message)) for message in MESSAGES}, "run `make messages`"
    for source, texts in written.items():
        assert all(text and fields(text) == fields(source[-1]) for text in texts), source
    assert entries(read_mo, "mo") == written, "run `make messages`"


@pytest.mark.parametrize(
    ("setting", "environment", "encoding", "word"),
    [
        ("auto", {"LANG": "ko_KR.UTF-8"}, "utf-8", "설정"),
        ("auto", {"LANG": "ko_KR.UTF-8", "LC_MESSAGES": "en_US"}, "utf-8", "Settings"),
        ("auto", {"LC_MESSAGES": "en_US", "LC_ALL": "ko_KR.EUC-KR"}, "euc_kr", "설정"),
        ("auto", {"LC_ALL": "en_US", "LANGUAGE": "fr:ko:en"}, "utf-8", "설정"),
        ("auto", {"LANG": "kok_IN"}, "utf-8", "Settings"),
        ("en", {"LANG": "ko_KR.UTF-8"}, "utf-8", "Settings"),
        ("ko", {}, "latin-1", "Settings"),
    ],
)
def test_which_language_is_used(monkeypatch, setting, environment, encoding, word):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    use_language(setting, encoding)
    assert tr("Settings") == word


def test_errors_are_korean_but_data_stays_english(cli, tmp_path):
    (tmp_path / "grid").write_text("2111112\n1000001\n2111112")
    (tmp_path / "input").write_text("3 0 1 1 D")
    commands = (
        ("replay", FIXTURES / "replay-2.json", "--verify"),
        ("level", "packs", "--json"),
        ("level", "import", tmp_path / "grid"),
        ("solve", tmp_path / "input", "--trace"),
        ("match", "easy", "easy", "--seed", 1, "--output", tmp_path / "match"),
    )
    english = [cli(*command)[1] for command in commands]
    write_settings('language = "ko"')
    assert [cli(*command)[1] for command in commands][:-1] == english[:-1]
    assert "읽을 수 없습니다" in cli("solve", tmp_path / "missing")[2]
    assert "\\u" not in (tmp_path / "match").read_text()


@pytest.mark.parametrize("language", translation.LANGUAGES)
def test_every_commands_help_can_be_printed(cli, capsys, language):
    """argparse reads a percent sign as a field. From Python 3.14, one such stops every command."""

    def try_help(*command):
        with pytest.raises(SystemExit, match="0"):
            cli(*command, "--help")
        below = re.findall(r"^ {4}([a-z]+) ", capsys.readouterr().out, re.MULTILINE)
        return 1 + sum(try_help(*command, name) for name in below)

    write_settings(f'language = "{language}"')
    assert try_help() > 20


async def test_settings_changes_the_language_at_once():
    async with playing() as player:
        await player.choose("Settings")
        await player.press("up", "left")
        player.sees("설정", "한국어", "뒤로")
        await player.press("escape", "escape")
        player.sees("캠페인", "과수원 1: 첫 한 입", "종료")
