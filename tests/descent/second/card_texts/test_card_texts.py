from importlib import import_module
from pathlib import Path

from snake_tui.descent.editions import latest
from tests.descent.second.card_texts.claims import Claim, claims_of


def claims_under_test():
    for path in Path(__file__).parent.glob("test_*.py"):
        module = import_module(f"tests.descent.second.card_texts.{path.stem}")
        tests = (test for name, test in vars(module).items() if name.startswith("test_"))
        for mark in (mark for test in tests for mark in getattr(test, "pytestmark", ())):
            if mark.name == "parametrize":
                yield from (case for case in mark.args[1] if isinstance(case, Claim))


def all_claims():
    charms = (*latest().cards, *latest().bonuses)
    return [claim for charm in charms for claim in claims_of(charm.name, "")]


def test_every_card_at_every_level_and_every_bonus_has_a_test_of_its_text():
    assert set(map(str, claims_under_test())) == set(map(str, all_claims()))


def test_every_text_fits_in_80_characters():
    assert [claim.text for claim in all_claims() if len(claim.text) > 80] == []
