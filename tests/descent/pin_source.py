"""All that the pins know of the second edition's insides. A renaming is followed here alone.

What is read for the hashes is plain numbers and stored names, and must stay the same for good.
"""

from dataclasses import replace
from operator import attrgetter

from snake_tui.descent import events
from snake_tui.descent.body import Safety
from snake_tui.descent.editions import latest
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second.charms import Bonus, Family
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.second.room import SecondRoom
from snake_tui.engine import events as engine_events

# The name under which each event is hashed, and its fields.
_EVENTS = {
    events.Acted: ("acted", attrgetter("seat", "card", "cells")),
    events.Cleared: ("cleared", attrgetter("seat")),
    events.Crashed: ("crashed", attrgetter("seat", "cell", "fate", "cost")),
    events.Gnawed: ("gnawed", attrgetter("seat", "cell")),
    events.Grew: ("grew", attrgetter("seat", "count")),
    events.Lost: ("lost", attrgetter("seat", "count", "cells", "fate")),
    events.Roared: ("roared", attrgetter("seat", "phase")),
    events.Struck: ("struck", attrgetter("seat", "cell", "damage", "is_beaten")),
    events.Used: ("used", attrgetter("seat", "cells")),
    engine_events.Ate: ("ate", attrgetter("seat", "cell", "kind")),
    engine_events.Died: ("died", attrgetter("seat", "how.fate", "how.cell")),
    engine_events.Reversed: ("reversed", attrgetter("seat")),
    engine_events.Won: ("won", attrgetter("seat")),
}


# What is hashed


def plain_events(tick):
    """A tick's events, without those that only say what `foes` shows."""
    told = (event for event in tick.events if not isinstance(event, events.Poisoned | events.Dazed))
    return [(_EVENTS[type(event)][0], _EVENTS[type(event)][1](event)) for event in told]


def plain_marker(marker):
    """A marker without what only draws it: a gem's family, a route's way, a boss's head."""
    kind = "card" if marker.kind.endswith("-gem") else marker.kind
    return kind, "" if kind in ("route", "boss") else marker.label, marker.is_pending


def foes(room):
    """The health and the venom of each critter and of the boss, and when a critter wakes."""
    found = [
        (cell, critter.health, critter.venom, critter.wakes_at)
        for cell, critter in Critters.of(room.world).at.items()
    ]
    if room.boss:
        found.append((room.boss_health, room.boss.venom))
    return found


def timers(room):
    """The ticks until the action is ready, and the last tick on which the snake is safe."""
    return room.ticks_to_action, Safety.of(room.world).until[PLAYER]


def chain(room):
    return room.tally.chain


def worth(room):
    """The points and the segments that each charm has brought, by its name."""
    figures = ((name, one.points, one.segments) for name, one in room.tally.ledger.entries.items())
    return sorted(entry for entry in figures if any(entry[1:]))


def exits(room):
    """What the exits lead to, and the elite rule and the curse that they would bring."""
    ways = [(way.room.name, way.label.name) for way in room.exits]
    return ways, room.next_elite_rule.name, room.next_curse.name


# What must act


def edition():
    """The edition, as a new run gets it."""
    return latest()


def bonuses():
    """The bonus of each family."""
    return {bonus.family: bonus for bonus in edition().bonuses}


def all_rules():
    """Each charm that is not a card, with the word for its sort."""
    now = edition()
    return [
        *(("bonus", bonus) for bonus in bonuses().values()),
        *(("elite rule", rule) for rule in now.elite_rules),
        *(("curse", curse) for curse in now.curses),
        *(("depth rule", depth.rule) for depth in now.depths if depth.rule),
    ]


def rules_in(room):
    """The charms that are at work in a room, without the cards."""
    return [*room.family_bonuses, *room.extra_rules]


def all_labels():
    return [*Family, *Wager]


def is_rest(label):
    return label is Wager.REST


def rule_behind(room, label):
    """The elite rule or the curse that an exit brings, if it brings one."""
    return {Wager.ELITE: room.next_elite_rule, Wager.CURSE: room.next_curse}.get(label)


def fused_at_the_door(room):
    return sum(held.is_fused for held in room.carry.hand)


def boss_in(room):
    """A room's boss, as the edition's floors list it."""
    return room.edition.boss_of(room.seed, room.floor)


# A room at its door, with one thing changed


def with_other_number(room, card):
    """The same room, in which a card's number is one more at each level."""
    numbers = tuple(number + 1 for number in card.by_level)
    swap = {card: card.changed(by_level=numbers)}
    hand = tuple(held._replace(card=swap.get(held.card, held.card)) for held in room.carry.hand)
    plan = replace(room.plan, pool=_swapped(room.plan.pool, swap))
    return SecondRoom(plan, room.seed, room.kind, room.before, room.carry._replace(hand=hand))


def without_rule(room, rule):
    """The same room, in which a charm that does nothing takes the place of a rule or a bonus."""
    idle = Bonus(name=rule.name, family=getattr(rule, "family", None))
    swap, revision = {rule: idle}, room.plan.revision
    plan = replace(room.plan, revision=replace(revision, tuning=room.edition.swapped(idle)))
    carry = room.carry._replace(
        curses=_swapped(room.carry.curses, swap),
        elite_rule=swap.get(room.carry.elite_rule, room.carry.elite_rule),
    )
    return SecondRoom(plan, room.seed, room.kind, room.before, carry)


def _swapped(charms, swap):
    return tuple(swap.get(charm, charm) for charm in charms)
