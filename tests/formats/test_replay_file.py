import json

import pytest
from hypothesis import example, given

from snake_tui.errors import InputError
from snake_tui.formats.replay_file import dump_replay, parse_replay, verify
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.record import Record
from tests.helpers import FIXTURES, make_level, mangled

SAMPLE = (FIXTURES / "replay-1.json").read_text()


def altered(tmp_path, **changes):
    path = tmp_path / "replay.json"
    path.write_text(json.dumps(json.loads(SAMPLE) | changes))
    return path


def test_a_format_1_replay_verifies(cli):
    status, out, _ = cli("replay", FIXTURES / "replay-1.json", "--verify")
    result, claimed = json.loads(out), json.loads(SAMPLE)
    assert (status, result["verified"], result["status"]) == (0, True, "won")
    assert (result["score"], result["ticks"]) == (claimed["score"], claimed["ticks"])


def test_a_replay_survives_reading_and_writing():
    replay = parse_replay(SAMPLE)
    assert parse_replay(dump_replay(replay.record, replay.name)) == replay


@pytest.mark.parametrize(
    "changes",
    [
        {"score": 9999},
        {"gates": 99},
        {"checksum": "0"},
        {"seed": 77},
        {"moves": json.loads(SAMPLE)["moves"] + "U"},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_false_claim_gets_a_verdict_of_no(cli, tmp_path, changes):
    status, out, _ = cli("replay", altered(tmp_path, **changes), "--verify")
    assert (status, json.loads(out)["verified"]) == (1, False)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 5}, "format: this is format '5'; this snake-tui reads format 4"),
        ({"rules": 2}, "rules: this replay has version '2'"),
        ({"moves": "999999999."}, "moves: past the limit of 10,000,000 ticks"),
        ({"moves": "3X"}, "is not a move"),
        ({"score": "lots"}, "score: must be a whole number"),
        ({"first_stage": 2}, "first_stage: must be from 1 to 1"),
        ({"levels": ["format = 1"]}, "level 1: name: this key is required"),
        ({"extra": json.loads("[" * 20 + "]" * 20)}, "nested more than 8 deep"),
        ({"extra": "x" * 2**24}, "limit of 16 MB"),
        ({"kind": "recipe"}, "not a snake-tui replay"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused(cli, tmp_path, changes, message):
    path = altered(tmp_path, **changes)
    status, out, err = cli("replay", path, "--verify")
    assert (status, out) == (2, "")
    assert str(path) in err and message in err


@pytest.mark.parametrize(
    ("text", "message"),
    [(SAMPLE[:200], "cut short"), ("[" * 100_000, "nested")],
    ids=["cut", "deep"],
)
def test_broken_json_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_replay(text)


@given(mangled(SAMPLE))
@example(SAMPLE)
@example(SAMPLE.replace('"score": ', '"score": 1'))
def test_a_mangled_replay_gives_a_verdict_or_our_own_error(text):
    try:
        replay = parse_replay(text)
    except InputError as error:
        assert error.cause
    else:
        # Whatever was changed, only the true result of what is left may verify.
        truth = json.loads(dump_replay(replay.record, replay.name))
        is_true = all(truth[key] == claim for key, claim in replay.claimed.items())
        assert (verify(replay)[1] == []) == (is_true and truth["ticks"] == len(replay.record.moves))


@pytest.mark.slow
def test_an_export_of_over_a_million_ticks_verifies():
    level = make_level("oo@... ......", "wrap = true")
    text = dump_replay(Record(CUSTOM.setup(level), "." * 1_000_100), "Ann")
    assert verify(parse_replay(text))[1] == []


def test_levels_that_make_every_tick_dear_allow_fewer_ticks():
    level = make_level("oo@... ......", "tick_ms = 1", "[apples]\ncount = 1000\nlife_s = 0.001")
    with pytest.raises(InputError, match="past the limit of 3,310 ticks on these levels"):
        dump_replay(Record(CUSTOM.setup(level), "." * 100_000), "Ann")
