"""The numbers of the Pit's rules, and their revisions. The map, which is fixed, is in `field`.

The defaults are revision 1, by which stored lives are played, so none of them may change. To change
the Pit, add a `Patch` to `REVISIONS`. For new behaviour, name a new step in `rules.STEPS`, and
have the patch list it in `steps`.
"""

from dataclasses import dataclass, replace
from datetime import date

from snake_tui.engine.level import AppleKind
from snake_tui.pit.crowd import Temper
from snake_tui.pit.events import Happening
from snake_tui.revisions import Patch, Revisions


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How a snake behaves when the game steers it."""

    startled_percent: int  # How often it runs into a snake that has just cut in.
    careless_percent: int  # How often it ignores a head that could get to a cell first.
    thinks_every: int  # The ticks from one choice of a goal to the next.
    flees_from: int  # It backs away when so many snakes are in sight.


@dataclass(frozen=True, kw_only=True)
class PitTuning:
    """The Pit's numbers. Times are in ticks, distances in moves, and lengths in segments."""

    tick_ms: int = 125
    steps: tuple[str, ...] = (
        "move",
        "update_pieces",
        "fill_seats",
        "move_edge",
        "award_crown",
        "run_happening",
        "sow_apples",
        "end_life",
    )

    # The crowd
    usual_snakes: int = 31
    least_rivals: int = 4  # On a server, while there are seats for them.
    stocking_rounds: int = 64  # Of seating and sowing, before the first tick.
    head_start_ticks: int = 32  # That the rivals play before the first person comes.
    tempers_by_seat: tuple[Temper, ...] = (
        Temper.GRAZER,
        Temper.HUNTER,
        Temper.GRAZER,
        Temper.COILER,
        Temper.GRAZER,
        Temper.HUNTER,
    )

    # The edge. Its reach is the number of open rows on each side of the middle.
    cells_per_snake: int = 290
    least_reach: int = 20
    spare_reach: int = 1  # That stays open, so that the edge does not move for every snake.
    opens_every: int = 4
    closing_warning_ticks: int = 32

    # Coming in
    start_length: int = 6
    grazer_start_lengths: tuple[int, int] = (6, 12)
    hunter_start_lengths: tuple[int, int] = (10, 20)
    coiler_start_lengths: tuple[int, int] = (22, 44)
    safe_ticks: int = 16
    rival_return_ticks: int = 12
    spawn_tries: int = 30  # On each tick.
    spawn_margin: int = 2  # From the edge.
    spawn_lane_length: int = 9
    spawn_lane_margin: int = 1  # The clear cells on each side of the lane.
    spawn_head_clearance: int = 8
    laid_segments: int = 1  # So many lie on the floor at once. The rest uncoil as it moves.
    friend_wait_ticks: int = 0  # For which a person is put only near another person.
    friend_distance: int = 9  # From that person's head, and twice as far to each side.
    most_friends: int = 12  # With more people in, any place is near somebody.

    # Moving
    late_turn_ticks: int = 1  # That a person who is going straight on waits before a crash.
    safe_ticks_after_jump: int = 6  # After a gate or a reverse apple.
    jump_keeps_safety: bool = False  # Otherwise it may cut a newcomer's short.
    dash_ticks: int = 5
    dash_cost: int = 2
    dash_waste: int = 0  # Of that cost, so many segments leave no apple.
    dash_every: int = 10
    least_length_to_dash: int = 6

    # Apples
    apples_per_snake: int = 4
    apple_odds: tuple[tuple[AppleKind, int], ...] = (
        (AppleKind.GROWTH, 88),
        (AppleKind.POISON, 7),
        (AppleKind.GOLDEN, 4),
        (AppleKind.REVERSE, 1),
    )
    apple_life_ticks: int = 320
    snakes_per_extra_sowing: int = 16  # One apple is sown a tick, and one more for so many snakes.
    even_sowings: int = 3  # The cells that `sow_evenly` tries on each tick, for the usual crowd.
    apples_per_patch: int = 1  # It sows in no patch that has so many.
    sowing_margin: int = 1  # From the edge.
    harmful_apple_clearance: int = 5  # From every head.
    segments_per_dropped_apple: int = 2  # Of a snake that dies.
    segments_per_golden_apple: int = 0  # Likewise. With 0, only the crown leaves golden ones.
    trail_ticks: int = 0  # After which they go, one a tick. With 0 they last as other apples do.

    # Growing
    apple_growth: int = 1
    golden_growth: int = 2
    poison_cost: int = 2
    least_length: int = 3  # Poison makes no snake shorter than this.
    longest_rival: int = 90
    longest_by_temper: tuple[tuple[Temper, int], ...] = ()  # In place of that, for some.
    longest_person: int = 400

    # Points and the crown
    apple_points: int = 10
    golden_points: int = 30
    points_per_segment: int = 10  # Of a snake that runs into you.
    crown_lead: int = 2  # Over its wearer, to take it.
    crown_score_factor: int = 2  # For all that its wearer scores.
    crown_worth_factor: int = 3  # For catching its wearer.
    bounty_worth_factor: int = 5  # For that, during a bounty.

    # Happenings
    happenings: tuple[Happening, ...] = (
        Happening.SHOWER,
        Happening.HARVEST,
        Happening.SHOWER,
        Happening.BOUNTY,
    )
    first_happening_at: int = 160
    happening_every: int = 440
    happening_ticks: int = 150
    happening_reach_percent: int = 67  # How far toward the edge its mark may be.
    apples_fall_after: int = 40
    apples_fall_within: int = 6  # Of the mark, along each axis.
    shower_apple_every: int = 2
    harvest_apple_every: int = 1

    # The rivals' tempers. `stand_in` is the autopilot, and steers for a person who has dropped.
    grazer: Habits = Habits(startled_percent=40, careless_percent=6, thinks_every=4, flees_from=2)
    hunter: Habits = Habits(startled_percent=15, careless_percent=4, thinks_every=2, flees_from=4)
    coiler: Habits = Habits(startled_percent=6, careless_percent=1, thinks_every=3, flees_from=3)
    stand_in: Habits = Habits(startled_percent=0, careless_percent=0, thinks_every=2, flees_from=1)

    # How a rival weighs a move
    spare_room: int = 6  # It wants room for its own length, and so many cells more.
    most_room: int = 60
    merit_per_cell_of_room: int = 8
    near_head_penalty: int = 4
    squeeze_penalty: int = 2
    least_ways_on: int = 2  # A cell with fewer is a squeeze.
    harm_penalty: int = 1  # For a harmful apple, or floor that is about to close.

    # Where a rival heads. A lure counts as being so much nearer.
    sight: int = 11
    flight_distance: int = 8
    apple_patch_size: int = 8  # It sees the apples in its own square patch and the eight round it.
    apple_look_ahead: int = 2  # It measures to an apple from so far ahead of its head.
    golden_lure: int = 8
    contested_margin: int = 2  # An apple is contested if another head is at most so much farther.
    contested_penalty: int = 14
    near_apple_distance: int = 3  # It does not leave such an apple for a happening.
    happening_call_distance: int = 45
    happening_arrival_distance: int = 5
    wander_margin: int = 4  # From the edge.

    # Hunting
    least_length_to_hunt: int = 10
    least_prey_length: int = 15
    hunt_every: int = 120
    hunt_ticks: int = 71  # It eats for the rest of the time.
    hunt_offset_per_seat: int = 17  # So that the rivals do not all hunt at once.
    crown_lure: int = 5
    cut_ahead: int = 4  # A hunter makes for the cell so far ahead of its prey.
    cut_arrival_distance: int = 1  # From this near, it makes for the cell past that one.
    dash_run_up: int = 3  # It dashes if so many moves straight on all bring it nearer.
    dash_lane_length: int = 5  # And if so many are clear.
    coiler_size_factor: int = 2  # A coiler is more than so many times as long as its prey.
    coil_radius: int = 3

    # Circling, where `find_circlers` is among the steps
    circling_distance: int = 16  # A person who stays so near one cell,
    circling_ticks: int = 96  # and for so long, is circling.
    circling_credit: int = 12  # Each apple that they eat takes so many ticks off that time.
    circler_shrinks_every: int = 16
    circler_call_distance: int = 60  # The hunters within this come for them.

    @property
    def sets_off_any_way(self) -> bool:
        """Whether the first move of a single life may be in any direction, even backward."""
        return "set_off" in self.steps

    def habits_of(self, temper: Temper | None) -> Habits:
        """A rival's habits, or with no temper, the stand-in's."""
        if temper is None:
            return self.stand_in
        if temper is Temper.GRAZER:
            return self.grazer
        return self.hunter if temper is Temper.HUNTER else self.coiler

    def longest_of(self, temper: Temper | None) -> int:
        """The length at which a rival stops growing, or with no temper, a person."""
        if temper is None:
            return self.longest_person
        return dict(self.longest_by_temper).get(temper, self.longest_rival)

    def start_lengths_of(self, temper: Temper | None) -> tuple[int, int]:
        """The least and the most length of a new rival, or with no temper, of a person."""
        return {
            None: (self.start_length, self.start_length),
            Temper.GRAZER: self.grazer_start_lengths,
            Temper.HUNTER: self.hunter_start_lengths,
            Temper.COILER: self.coiler_start_lengths,
        }[temper]


def _second(first: PitTuning) -> PitTuning:
    """More to eat, a body from the start, friends close by, and no reward for circling."""
    return replace(
        first,
        steps=("set_off", *first.steps, "sow_evenly", "find_circlers"),
        laid_segments=6,
        spawn_tries=120,
        friend_wait_ticks=8,
        even_sowings=7,
        apples_per_patch=2,
        dash_waste=1,  # Or a snake could go round and round, eating its own dashes.
        jump_keeps_safety=True,
        least_prey_length=20,
        longest_by_temper=((Temper.GRAZER, 30), (Temper.HUNTER, 50)),
        # No reverse apples: they would throw the view to the far end of the snake.
        apple_odds=((AppleKind.GROWTH, 91), (AppleKind.POISON, 5), (AppleKind.GOLDEN, 4)),
        segments_per_dropped_apple=1,
        segments_per_golden_apple=5,
        trail_ticks=64,
    )


REVISIONS = Revisions(PitTuning(), Patch(_second, released=date(2027, 1, 4), begins_tables=True))
