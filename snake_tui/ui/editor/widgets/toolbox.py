"""The panel beside the editor's board: brushes, tools, what the level asks, and its problems."""

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from snake_tui.levels.checks import Problem
from snake_tui.levels.things import SORTS
from snake_tui.levels.twist_names import twist_titles
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.editor.preview import goal_lines, twist_rules
from snake_tui.ui.editor.widgets.canvas import BRUSHES, TILES, Canvas, Symmetry, Tool
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import edge_room, retitle
from snake_tui.ui.kit.words import shortened
from snake_tui.ui.look.kinds import LOOKS, Kind

BRUSH_KEYS = "123456789" + "".join(sort.editor_key for sort in SORTS)
ACTIONS = {
    "tool": ("", "t"),
    "mirror": ("", "m"),
    "turn": (tr_noop("Turn snake"), "r"),
    "form": (tr_noop("Rules, size"), "f"),
    "undo": (tr_noop("Undo"), "u"),
    "redo": (tr_noop("Redo"), "y"),
}
_BRUSH_NAMES = {kind: look.name for kind, look in LOOKS.items()} | {
    Kind.HEAD: tr_noop("snake"),
    Kind.FLOOR: tr_noop("erase"),
    Kind.IMMUNE: tr_noop("no-gate"),
}
_TOOLS = {
    Tool.PEN: tr_noop("Pen"),
    Tool.LINE: tr_noop("Line"),
    Tool.RECTANGLE: tr_noop("Rectangle"),
    Tool.BLOCK: tr_noop("Block"),
}
_MIRRORS = {
    Symmetry.OFF: tr_noop("Mirror off"),
    Symmetry.ACROSS: tr_noop("Mirror across"),
    Symmetry.DOWN: tr_noop("Mirror down"),
    Symmetry.BOTH: tr_noop("Mirror both"),
}


class Toolbox(UsesContext, Vertical):
    """It shows one problem at a time, so that there is always room for the whole of it."""

    DEFAULT_CLASSES = "panel"

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas, self._problem_index = canvas, 0
        self._brushes = [Choice("", action=f"brush({n})") for n in range(len(BRUSHES))]
        self._actions = {
            action: Choice(tr(label), key, action=action)
            for action, (label, key) in ACTIONS.items()
        }
        self._twist_names, self._twist_rules = Static(id="twist-names"), Static(id="twist-rules")
        self._goals, self._problem = Static(), Static()
        self._goal_sources: object = None
        self._next = Choice("", "tab", action="next_problem")
        for choice in (*self._brushes, *self._actions.values(), self._next):
            choice.can_focus = False  # The arrow keys always belong to the cursor.

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Grid(*self._brushes)
            yield Grid(*self._actions.values())
            yield from (self._twist_names, self._twist_rules, self._goals)
        yield from (self._problem, self._next)

    def show_tools(self) -> None:
        canvas, skin = self._canvas, self.context.skin.without_emoji
        held = TILES[canvas.brush]
        for brush, key, tile in zip(self._brushes, BRUSH_KEYS, BRUSHES.values(), strict=True):
            is_held = tile.kind is held.kind
            sprite, name = skin.sample(held if is_held else tile), tr(_BRUSH_NAMES[tile.kind])
            brush.label = Text.assemble((f"{key.upper()} ", "bold"), *sprite, " ", name)
            brush.set_class(is_held, "-chosen")
        self._actions["tool"].relabel(tr(_TOOLS[canvas.tool]))
        self._actions["mirror"].relabel(tr(_MIRRORS[canvas.mirror]))

    def show_status(self, *, is_dirty: bool) -> None:
        draft, cursor = self._canvas.draft, self._canvas.cursor
        width, height = draft.size
        unsaved = " · " + tr("unsaved") if is_dirty else ""
        room = edge_room(self) - cell_len(unsaved)
        name = shortened(draft.state.values["name"], max(1, room))
        retitle(self, name + unsaved, f"{width}×{height} · {cursor}")

    def show_level(self) -> None:
        """Show its twists, and its first problem or else its goals."""
        draft, has_problems = self._canvas.draft, bool(self._canvas.problems)
        twists = draft.state.values.get("twists", ())
        self.set_class(bool(twists), "-twisted")
        self._twist_names.update(Content.styled(twist_titles(twists), "bold"))
        self._twist_rules.update(Content("\n").join(twist_rules(twists)))
        self._goals.display = not has_problems
        # Finding the goals takes long on a large map, and most strokes cannot change them.
        sources = draft.state.values, set("".join(draft.state.rows))
        if not has_problems and sources != self._goal_sources:
            self._goal_sources = sources
            self._goals.update(Content("\n").join(goal_lines(draft.level())))
        self._show_problem(0)

    def next_problem(self) -> Problem | None:
        return self._show_problem(self._problem_index + 1)

    def _show_problem(self, index: int) -> Problem | None:
        problems = self._canvas.problems
        self._next.display = len(problems) > 1
        if not problems:
            self._problem.update(Content.styled(tr("✓ No problems"), "$text-success"))
            return None
        self._problem_index = index % len(problems)
        problem = problems[self._problem_index]
        colour = "$text-error" if problem.is_fatal else "$text-warning"
        self._problem.update(Content.styled(printable(str(problem)), colour))
        label = tr_noop("Next ({number} of {count})")
        self._next.relabel(tr(label, number=self._problem_index + 1, count=len(problems)))
        return problem
