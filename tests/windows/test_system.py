"""What only Windows does in its own way."""

import ctypes
import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from snake_tui import translation
from snake_tui.system.processes.native import native
from snake_tui.system.processes.parallel import Workers

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only on Windows")


def got(cli, command, *options):
    _, out, err = cli("solve", "--check", command, "--json", *options)
    assert out, err
    return json.loads(out)["got"]


@pytest.mark.parametrize(("code", "word"), [(0x412, "설정"), (0x409, "Settings"), (0, "Settings")])
def test_the_language_is_that_of_windows(monkeypatch, code, word):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(ctypes.windll.kernel32, "GetUserDefaultUILanguage", lambda: code)
    translation.use_language("auto", "cp949")
    assert translation.tr("Settings") == word


@pytest.mark.parametrize("name", ["python", "run"])
def test_a_command_is_found_as_a_shell_finds_it(cli, tmp_path, monkeypatch, name):
    (tmp_path / f"{name}.bat").write_text("@echo 77")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=";")
    assert got(cli, name) == 77


@pytest.mark.parametrize("path", [r"O'Brien\sol.py", r'"my folder\sol.py"', "'my folder/sol.py'"])
def test_a_path_keeps_its_backslashes_and_apostrophes(cli, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    file = Path(path.strip("\"'"))
    file.parent.mkdir()
    file.write_text("print(77)")
    assert got(cli, f"python -S {path}") == 77


def test_complaints_in_the_systems_code_page_are_read(cli, tmp_path):
    script = "import sys; sys.stderr.buffer.write('배열의 범위 초과'.encode('cp949')); exit(1)"
    (path := tmp_path / "crash.py").write_text(script, encoding="utf-8")
    assert "배열의 범위 초과" in cli("solve", "--check", f'"{sys.executable}" "{path}"')[1]


def test_the_advice_names_what_mingw_writes(cli):
    assert "check `a.exe`" in cli("solve", "--check", "my.cpp")[2]


def test_a_program_that_inherits_a_file_does_not_overwrite_what_we_add_to_it(tmp_path):
    path, pipe = tmp_path / "output", subprocess.PIPE
    command = [sys.executable, "-S", "-c", "print(input())"]
    with native.open_to_append(path) as file:
        program = subprocess.Popen(command, stdin=pipe, stdout=file)
    with native.open_to_append(path) as file:
        file.write(b"ours\n")
    program.communicate(b"theirs\n")
    assert path.read_text().split() == ["ours", "theirs"]


def test_appending_in_a_missing_folder_is_the_usual_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        native.open_to_append(tmp_path / "missing" / "output")


def lowered(_):
    native.lower_priority()
    return ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))


def test_a_rival_can_lower_its_priority():
    with closing(Workers(1)) as workers:
        assert list(workers.results(lowered, [0], bool, 1)) == [subprocess.IDLE_PRIORITY_CLASS]
