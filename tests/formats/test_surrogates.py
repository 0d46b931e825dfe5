"""JSON can spell half of a surrogate pair, and a file's name can have bytes that are not UTF-8."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from snake_tui.battlesnake.client import parse_reply
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.places import Places
from snake_tui.system.documents import load_json
from tests.helpers import FIXTURES, posix_only
from tests.workbench.games import REQUESTS

HALF = "\ud800"


def with_halves(value):
    """One more key in each object, and a half after each name."""
    if isinstance(value, list):
        return list(map(with_halves, value))
    if not isinstance(value, dict):
        return value
    name = {"name": value["name"] + HALF} if "name" in value and "id" in value else {}
    return {key: with_halves(item) for key, item in value.items()} | name | {HALF: 1}


def test_only_a_lone_half_is_replaced():
    texts = [HALF, "\udc00\ud800", "🐍", "\\ud800", "\\" + HALF, HALF + "🐍"]
    wanted = ["�", "��", "🐍", "\\ud800", "\\�", "�🐍"]
    assert load_json(json.dumps(texts)) == wanted
    assert parse_reply(rb'{"shout": "\uDFFF"}') == {"shout": "�"}


@pytest.mark.parametrize("name", ["replay-3.json", "match-2.json"])
def test_our_own_files_still_verify(cli, tmp_path, name):
    document = json.loads((FIXTURES / name).read_text(encoding="utf-8")) | {HALF: 1}
    (path := tmp_path / name).write_text(json.dumps(document))
    assert cli("replay", path, "--verify")[0] == 0


@pytest.mark.parametrize(
    "write", [json.dumps, str, lambda body: json.dumps({"a": json.dumps(body)})]
)
def test_a_request_is_explained_and_saved(cli, tmp_path, write):
    (path := tmp_path / "move.json").write_text(write(with_halves(REQUESTS[1])))
    status, out, _ = cli("explain", path, "--save", tmp_path / "tests")
    assert status == 0 and "Ann� on turn 1" in out
    assert cli("test", "normal", tmp_path / "tests")[0] == 0


@posix_only  # Windows does not host.
def test_an_older_server_file_keeps_its_accounts_and_their_runs(cli, home):
    text = (FIXTURES / "server-1.json").read_text().replace('"ann"', r'"ann\ud800"')
    (home / "server").mkdir(parents=True)
    (home / "server" / "server.json").write_text(text.replace('"0123', r'"\udc00', 1))
    status, out, _ = cli("serve", "--accounts")
    assert status == 0 and out.split()[-3:] == ["ann�", "�456789abcde", "1"]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, a file cannot have such a name.")
def test_a_file_whose_name_is_not_utf8_is_tested_and_its_draft_is_found(cli, tmp_path):
    path = Path(shutil.copy(FIXTURES / "test-1.json", tmp_path / "caf\udce9"))
    assert "of 1 test passed" in cli("test", "easy", path)[1]
    drafts = Drafts(Places.find(), print)
    drafts.keep("one", work := UnsavedWork("text", path))
    drafts.close()
    drafts = Drafts(Places.find(), print)
    assert drafts.abandoned(path) == ("one", work)
    drafts.close()


def test_a_draft_whose_target_is_no_path_is_reported_once(home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "bad.json").write_text(
        json.dumps({"format": 1, "target": "\0", "text": HALF})
    )
    drafts = Drafts(Places.find(), (news := []).append)
    assert [drafts.abandoned(None), drafts.abandoned(None)] == [None, None]
    assert len(news) == 1 and "bad.json: target" in news[0]
