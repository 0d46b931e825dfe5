"""Challenge codes: what they hold, how they are found, and how they are refused."""

import json
import shutil
import textwrap
import zlib
from dataclasses import replace
from datetime import date
from string import ascii_letters, digits

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.errors import InputError
from snake_tui.formats.codes import contents, envelope, messages
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.codes.messages import read_message, share_line
from snake_tui.formats.replay_file import result_of
from snake_tui.levels import builtin, packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.limits import tick_cost
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import WEEKLY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions, Speed
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import MAX_SEED, digest
from snake_tui.runs.shared_run import SharedRun
from tests.helpers import FIXTURES, autoplayed, levels, make_level

ORCHARD = replace(CAMPAIGN.setup(3, packs.built_in("orchard")), seed=5)
ANNS = SharedRun.of(autoplayed(ORCHARD, 400).record, "Ann", PlayOptions(), 3)
CODE = encode(ANNS)
PINNED = json.loads((FIXTURES / "codes-1.json").read_text(encoding="utf-8"))
SETUPS = st.one_of(
    st.sampled_from(
        [
            ORCHARD,
            CAMPAIGN.setup(),
            ORIGINAL.setup(),
            CLASSIC.setup((9, 7), wrap=True, speeds_up=True),
        ]
    ),
    levels().map(CUSTOM.setup),
)


def shared(setup, ticks=3000, name="Ann", stage=None):
    return SharedRun.of(autoplayed(setup, ticks).record, name, PlayOptions(), stage)


def fault(text):
    with pytest.raises(InputError) as caught:
        read_message(text)
    return str(caught.value)


@given(
    SETUPS,
    st.integers(-MAX_SEED, MAX_SEED),
    st.text("UDLR.....", min_size=1, max_size=99),
    st.text(max_size=16),
    st.sampled_from(Speed),
)
def test_a_code_gives_back_the_run(setup, seed, moves, name, speed):
    record = Record(replace(setup, seed=seed), moves)
    run = SharedRun.of(record, name, PlayOptions(speed=speed))
    code = share_line(run).split()[-1]
    assert code.isascii() and code.isalnum()
    assert read_message(code).runs == [run] and run.speed is speed
    assert result_of(run.played[0]) == result_of(record.play())


@given(st.binary(min_size=1, max_size=40), st.data())
def test_every_change_of_one_character_is_refused(body, data):
    code = envelope.seal(body)
    for at, old in enumerate(code):
        new = data.draw(st.sampled_from((ascii_letters + digits).replace(old, "")))
        found = list(envelope.find_codes(code[:at] + new + code[at + 1 :]))
        assert all(isinstance(error, InputError) for error in found)


def test_each_wrong_character_after_the_prefix_is_called_damage():
    for at in range(3, len(CODE)):
        for new in (ascii_letters + digits).replace(CODE[at], ""):
            assert "damaged" in fault(CODE[:at] + new + CODE[at + 1 :])


def test_the_line_says_who_did_what():
    assert (
        share_line(ANNS) == f"Ann cleared Orchard 3 in 17.67 s ★★★. Beat it: snake-tui race {CODE}"
    )
    assert "Orchard 3, fast in" in share_line(replace(ANNS, speed=Speed.FAST))
    assert "(unranked)" in share_line(decode(encode(replace(ANNS, is_unranked=True))))


@pytest.mark.parametrize("name", PACKS)
def test_a_stage_with_60_turns_takes_160_characters_and_a_world_1000(name):
    setup = replace(CAMPAIGN.setup(1, packs.built_in(name)), seed=2**32 - 1)
    whole = shared(setup, 99_999 if packs.is_world(name) else 900, "가" * 16)
    assert len(encode(whole)) <= 1000 and (whole.result.is_won or not packs.is_world(name))
    moves = "".join("." * (n * 7 % 12) + "URDLDRUL"[n % 8] for n in range(60))
    stage = Record(replace(setup, levels=setup.levels[:1]), moves)
    assert len(encode(SharedRun(stage, "가" * 16))) <= 160


def test_a_daily_and_a_level_of_ones_own_travel():
    for setup in (DAILY.setup(date(2027, 1, 6)), CUSTOM.setup(make_level("oo@*.."))):
        assert decode(encode(shared(setup))).record.setup == setup
    own = packs.Pack("folder:mine", (make_level("oo@*.", tables="[mission]\ngrowth = 1"),) * 3)
    second = shared(CAMPAIGN.setup(1, own), stage=2)
    assert decode(encode(second)).result == second.result == (True, 150, 210)


@pytest.mark.parametrize(
    "text",
    [
        f"lol try this: `snake-tui race {CODE}` good luck",
        f'"{CODE}".',
        f"이거 해봐{CODE}ㅋㅋ",
        f"The SNK arcade? No:\r\n```\r\n{CODE}\r\n```",
        "\n".join(textwrap.wrap(share_line(ANNS), 30)) + "\nhave fun",
        "\n> ".join(textwrap.wrap(CODE, 7)),
        f"\ufeff{CODE[:40]}\u200b{CODE[40:]}",
    ],
    ids=range(7),
)
def test_a_code_is_found_as_people_paste_it(text):
    assert read_message(text) == ([ANNS], [])


def test_several_are_found_at_once_and_a_bad_one_spoils_no_other():
    bos = replace(ANNS, name="Bo")
    runs, faults = read_message(f"{CODE}, {CODE[:50]}\n{encode(bos)}{CODE}")
    assert runs == [ANNS, bos, ANNS] and len(faults) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CODE[:-9], "cut short"),
        (CODE[:30] + "... and that is all that I could copy", "cut short"),
        (envelope.seal(b"anything", version=2), "newer snake-tui (version 2"),
        (envelope.seal(b"\xff"), "damaged"),
        ("hello", "no challenge code"),
        (f"{CODE} " * 21, "more than 20"),
    ],
    ids=range(6),
)
def test_a_refusal_says_which_fault_it_is(text, words):
    assert words in fault(text)


@given(st.binary(max_size=60), st.integers(0, 20))
def test_any_body_gives_a_run_or_a_clear_error(noise, kept):
    try:
        assert read_message(envelope.seal(envelope.unseal(CODE)[:kept] + noise)).runs
    except InputError as error:
        assert str(error).isprintable()


def test_a_code_past_the_limits_is_refused_before_it_is_unpacked_or_played(monkeypatch):
    ring = CUSTOM.setup(make_level("oo@...", "wrap = true"))
    with monkeypatch.context() as patch:
        patch.setattr(contents, "MOST_TICKS", 10**9)
        endless = encode(SharedRun(Record(ring, "." * 10**6), "Ann"))
        patch.setattr(
            zlib, "compress", lambda _, *how, real=zlib.compress: real(b"#" * 10**7, *how)
        )
        bomb = encode(SharedRun(Record(ring, "."), "Ann"))
    assert "too long" in fault(endless) and "past the limit" in fault(bomb)


@pytest.mark.parametrize(
    "setup",
    [WEEKLY.of(date(2027, 1, 4)), PIT.setup(), CAMPAIGN.setup()],
    ids=lambda setup: setup.mode.name,
)
def test_four_hours_fit_in_a_code(setup):
    four_hours = 4 * 3600 * 1000 // Run(setup).tick_ms
    record = Record(setup, "U..R.D.R" * (four_hours // 8))
    assert decode(encode(SharedRun(record, "Ann"))).record == record


def test_runs_past_the_work_that_one_message_may_take_are_left_unplayed(monkeypatch):
    monkeypatch.setattr(messages, "MAX_TICKS", len(ANNS.record.moves) * tick_cost(ORCHARD) * 2)
    found = read_message(f"{CODE} {CODE} {CODE}")
    assert len(found.runs) == 2 and ["paste fewer" in str(error) for error in found.faults] == [
        True
    ]


def test_a_flood_of_what_only_starts_like_a_code_is_refused():
    assert "more than 20 codes" in fault("SNK2zzz " * 1000)


def test_a_name_stays_text():
    assert decode(encode(replace(ANNS, name="[b]\x1b[2J\n\u202e"))).name == "[b][2J"


def test_a_code_outlives_a_change_to_its_stage_if_the_old_one_is_retired(monkeypatch, tmp_path):
    today = packs.built_in("orchard")
    changed = replace(today, levels=tuple(replace(level, tick_ms=99) for level in today.levels))
    shutil.copy(builtin.FOLDER / "orchard" / "3.toml", tmp_path / "retired-orchard-3.toml")
    monkeypatch.setattr(packs, "built_in", lambda _: changed)
    assert "newer snake-tui" in fault(CODE)
    monkeypatch.setattr(builtin, "FOLDER", tmp_path)
    assert decode(CODE).result == ANNS.result


def test_no_stage_that_a_code_may_name_has_been_changed_without_retiring_it():
    known = [
        *builtin.retired(),
        builtin.original(),
        *(level for name in PACKS for level in packs.built_in(name).levels),
    ]
    assert set(PINNED["stages"]) == set(map(digest, known))


def test_codes_of_version_1_give_the_results_that_they_did():
    assert len(PINNED["codes"]) == 5
    for code, (name, checksum) in PINNED["codes"].items():
        assert (decode(code).name, result_of(decode(code).played[0])["checksum"]) == (
            name,
            checksum,
        )
