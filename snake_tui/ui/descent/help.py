"""The Help of a Descent, in which nothing kills outright."""

from snake_tui.controls.keys import Keys
from snake_tui.descent.room import Room
from snake_tui.descent.second.room import SecondRoom
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board import guide
from snake_tui.ui.board.guide import Explained, Guide
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import CellSize, example

_OF_THE_FIRST = Kind.REVERSE, Kind.NUMBER, Kind.GATE
_OF_THE_SECOND = {
    Kind.MOUSE: (tr_noop("Mouse"), tr_noop("Flees from your head. It is a meal.")),
    Kind.BEETLE: (tr_noop("Beetle"), tr_noop("Gnaws your body, then rests. Your head crushes it.")),
    Kind.POT: (tr_noop("Pot"), tr_noop("Breaks. It may hold an apple, or a beetle.")),
    Kind.NEST: (tr_noop("Nest"), tr_noop("Breeds beetles until you crush it.")),
    Kind.PLATE: (tr_noop("Plate"), tr_noop("Your body must cover all of them at once.")),
    Kind.FLOWER: (tr_noop("Flower"), tr_noop("Close your body round it. Walls help.")),
    Kind.EGG: (tr_noop("Egg"), tr_noop("A beetle that gets to it costs you segments.")),
    Kind.BOSS: (tr_noop("Boss"), tr_noop("Its head and neck are a crash. Bite the rest.")),
    Kind.FIRE: (
        tr_noop("Fire"),
        tr_noop("A crash, for your head alone. Dots show where it is about to burn."),
    ),
}


def guide_to(room: Room, keys: Keys, cell_size: CellSize) -> Guide:
    settings = room.settings
    meanings = {
        Kind.GROWTH: tr("Makes you longer."),
        Kind.GOLDEN: tr("Gives more than an apple, but does not stay."),
        Kind.POISON: tr("Makes you shorter."),
        Kind.GATE: tr("Takes you to the other gate."),
        Kind.WALL: tr("A crash. It would now cost {cost} segments.", cost=room.crash_cost),
        Kind.PATROL: tr("Follows its track. A crash, if it meets your head."),
        Kind.EXIT: tr("Opens when the room's goal is met."),
    }
    own = () if isinstance(room, SecondRoom) else _OF_THE_FIRST
    kinds = [Kind.GROWTH, Kind.GOLDEN, Kind.POISON, Kind.WALL, Kind.PATROL, *own, Kind.EXIT]
    pieces, rules = guide.pieces(kinds, settings, meanings), guide.rules(["Descent"], settings)
    if isinstance(room, SecondRoom):
        pieces += (Explained(example(it), *map(tr, words)) for it, words in _OF_THE_SECOND.items())
        rules |= _rules_of(room)
    if room.cards:
        held = (f"{tr(card.title)}: {card.text(level)}" for card, level in room.cards.items())
        rules[tr("Your cards")] = "\n".join(held)
    usable = {action: bound for action, bound in keys.items() if action != "hint"}
    return Guide(pieces, guide.single_keys(usable), rules, room.scenery, cell_size)


def crash_rule(room: SecondRoom) -> str:
    share, least = room.settings.length_a_crash_segment, room.settings.least_crash_cost
    return tr("A crash takes 1/{share} of you, at least {least}", share=share, least=least)


def _rules_of(room: SecondRoom) -> dict[str, str]:
    action = room.breed.action
    return {
        tr("Crashes"): crash_rule(room),
        tr("Score"): tr(
            "Each meal and hit scores points times your multiplier times your chain. Every 10 "
            "segments add one to the multiplier. Quick meals and kills make the chain longer."
        ),
        tr("Builds"): tr(
            "You can hold {slots} cards. Taking one again raises its level. Three of a family give "
            "a bonus, and then each card adds twice its level to the multiplier.",
            slots=room.settings.slots,
        ),
        f"{tr('Action')}: {tr(action.title)}": tr(action.line),
        **{tr(charm.title): charm.words() for charm in (*room.family_bonuses, *room.twists)},
    }
