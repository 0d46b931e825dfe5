"""The tables and figures in docs/descent.md are those of the latest tuning."""

from pathlib import Path

import pytest

from snake_tui.descent.editions import latest
from snake_tui.descent.second.chain import Links
from snake_tui.descent.second.charms import Rarity
from snake_tui.descent.second.species import Species
from snake_tui.descent.unlocks import Unlocks, how_to_get
from snake_tui.descent.wording import times
from snake_tui.engine import AppleKind
from snake_tui.number_words import Spelled, spelled

PAGE = (Path(__file__).parents[2] / "docs" / "descent.md").read_text(encoding="utf-8")
SENTENCES = """
A run is {rooms} generated rooms in one life: {floors:word} floors, each of {plain_rooms:word} rooms and a boss.
Below length {least_length} the run is over. An apple adds {apple}, a mouse {mouse_meal}, a golden apple {golden}, and poison takes {poison_loss}.
A crash takes {length_a_crash_segment:part} of your length, and at least {least_crash_cost}.
for {safe_ticks} moves the snake swerves by itself
after {hunger_from} moves hunger takes
An offer of {offered:word} cards, {of_the_family:word} of them of that family
{offered:Word} cards at {shop_share:part} price
| Rest | {rest_segments} segments, and no card |
is free, and gives {elite_levels:word} levels.
In beetles, a mouse's health is {mouse}, a pot's {pot}, a patrol's {patrol} and a nest's {nest}.
The action is ready again after {recharge} moves.
Every {length_a_multiple} segments add one to the multiplier.
Every {golden_every} apples bring a golden one.
adds a link to the chain, up to {longest_chain}.
A chain of two links slips after {first_slip} moves, and each further link takes {ticks_less_a_link} moves off that, so a full chain slips after {last_slip}.
the time stops falling at {least_chain_ticks},
Its {armoured:word} front segments lie there,
It then fades for {faded_ticks} moves.
takes {dazed_damage} the damage.
It has {phases:word} phases
A beaten boss gives {boss_segments} segments.
You begin with {first_slots:word} slots,
From the first boss on, a new card comes at level {later_level}.
raises its level, up to {top_level};
With {for_a_bonus:word} of a family you get that family's bonus, and each of your cards adds {multiples} its level
A common card costs {common} segments, an uncommon one {uncommon} and a rare one {rare},
A reroll costs {first_reroll}, and {dearer_reroll} more each time.
Venom hurts by its amount every {venom_beat} moves. A boss throws off {boss_venom_share:part} of it
on each of which the foes have {endless_growth} the health of the one before.
It stops at room {endless_rooms}.
"""  # noqa: E501


def the_only(values):
    """The page gives one figure for all floors, bosses or cards, so they must agree."""
    [value] = set(values)
    return value


def figures(tuning, text):
    settings = tuning.floor_settings[0]
    bosses = [boss for floor in tuning.floors for boss in floor.bosses]
    of_floors = {
        name: the_only(getattr(floor, name) for floor in tuning.floor_settings)
        for name in vars(settings)
        if f"{{{name}}}" in text or f"{{{name}:" in text
    }
    return spelled(
        {
            **of_floors,
            **tuning.offers.fields(),
            **{rarity.value: tuning.offers.prices[rarity] for rarity in Rarity},
            **{species.value: settings.critter_health[species] for species in Species},
            "rooms": tuning.room_count,
            "first_slots": settings.slots,
            "later_level": the_only(floor.new_card_level for floor in tuning.floor_settings[1:]),
            "first_slip": Links(2).lasts(settings),
            "last_slip": Links(settings.longest_chain).lasts(settings),
            "faded_ticks": the_only(boss.bitten_ticks for boss in bosses),
            "floors": len(tuning.floors),
            "plain_rooms": tuning.rooms_a_floor - 1,
            "apple": settings.feeds[AppleKind.GROWTH],
            "golden": settings.feeds[AppleKind.GOLDEN],
            "poison_loss": -settings.feeds[AppleKind.POISON],
            "armoured": the_only(boss.armoured for boss in bosses),
            "dazed_damage": times(the_only(boss.dazed_damage for boss in bosses)),
            "phases": the_only(boss.phases for boss in bosses),
            "boss_segments": tuning.boss_room.segments,
            "top_level": the_only(card.top_level() for card in tuning.cards),
            "for_a_bonus": tuning.cards_for_a_bonus,
            "multiples": times(settings.multiples_a_level),
            "endless_growth": times(tuning.endless_growth),
            "endless_rooms": tuning.endless_rooms,
        }
    )


def uncapitalised(text):
    return text[0].lower() + text[1:]


def table(rows):
    """The whole body of a table, from the end of the line under its heading to the blank line."""
    return "|\n" + "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows) + "\n"


def rooms(tuning):
    yield table((kind.title, kind.line.format(need=kind.need)) for kind in tuning.rooms)


def rules(tuning):
    for heading, charms in (("elite rules", tuning.elite_rules), ("curses", tuning.curses)):
        yield f"The {heading} are: {'; '.join(uncapitalised(charm.text()) for charm in charms)}."
    yield table((number, depth.text) for number, depth in enumerate(tuning.depths[1:], 2))


def floors(tuning):
    names = "tick_ms", "toughness", "brood", "gnaw", "boss_health", "surcharge"
    yield table(
        (floor.name.title(), *(getattr(settings, name) for name in names))
        for floor, settings in zip(tuning.floors, tuning.floor_settings, strict=True)
    )


def snakes(tuning):
    def row(snake):
        start = [f"Length {snake.length}", *(tuning.card_named(name).title for name in snake.cards)]
        action = f"{snake.action.title}: {uncapitalised(snake.action.line)}"
        task = "" if Unlocks().is_open(snake.name) else how_to_get(snake.name)
        return snake.title, ", ".join(start), action, task

    yield table(map(row, tuning.snakes))


def bosses(tuning):
    def later_phases(boss):
        return " ".join(f"{boss.cry(phase)}." for phase in range(2, boss.phases + 1))

    yield table(
        (number, boss.name, boss.length, boss.habit, later_phases(boss))
        for number, floor in enumerate(tuning.floors, 1)
        for boss in floor.bosses
    )


def cards(tuning):
    def row(card):
        title = card.title if Unlocks().is_open(card.name) else f"{card.title} †"
        rarity = card.rarity.value
        if card.price is not None:
            rarity += f", but costs {card.price}"
        return title, rarity, card.changed(by_level=("/".join(map(str, card.by_level)),)).text()

    enough = Spelled(tuning.cards_for_a_bonus)
    for bonus in tuning.bonuses:
        gift = f"{enough:Word} of them give **{bonus.title}**: {uncapitalised(bonus.text())}."
        yield f"### {bonus.family.title}\n\n{gift}"
        yield table(row(card) for card in tuning.cards if card.family is bonus.family)


@pytest.mark.parametrize("part", [rooms, rules, floors, snakes, bosses, cards])
def test_the_page_has_the_tunings_tables(part):
    missing = [text for text in part(latest()) if text not in PAGE]
    assert not missing, "docs/descent.md should have:\n" + "\n".join(missing)


def test_the_readmes_count_the_cards():
    for name, words in (("README.md", "{} cards"), ("README.ko.md", "카드 {}장")):
        text = (Path(__file__).parents[2] / name).read_text(encoding="utf-8")
        assert words.format(len(latest().cards)) in text, name


def test_the_page_has_the_tunings_figures():
    sentences = SENTENCES.format(**figures(latest(), SENTENCES)).strip().splitlines()
    unwrapped = " ".join(PAGE.split())
    missing = [sentence for sentence in sentences if sentence not in unwrapped]
    assert not missing, "docs/descent.md should have:\n" + "\n".join(missing)
