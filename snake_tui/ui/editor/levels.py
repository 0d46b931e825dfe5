"""The user's own levels and packs."""

from functools import partial
from pathlib import Path

from textual import events
from textual.binding import Binding

from snake_tui.engine import Level
from snake_tui.errors import InputError, naming
from snake_tui.formats.codes import messages
from snake_tui.levels import LevelError, packs
from snake_tui.levels.chat import SentPack, has_pack, pack_as_message
from snake_tui.levels.checks import stage_warning
from snake_tui.levels.files import MAX_BYTES, MAX_LINES, level_file_text, open_level
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.stage_words import FIRST_WORLD, PACKS
from snake_tui.storage import own_packs
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.shelf import shelve
from snake_tui.system import guest
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.delivery import Delivery, unpack
from snake_tui.ui.editor.folder import COMMON_ACTIONS, FolderScreen, folder_bindings
from snake_tui.ui.editor.importing import ImportScreen
from snake_tui.ui.editor.mend import PasteScreen
from snake_tui.ui.editor.pack import PackScreen
from snake_tui.ui.editor.pickers import NEW_PACK, PackPicker
from snake_tui.ui.editor.widgets.level_list import LevelList
from snake_tui.ui.kit import sharing
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.pages.dialog import Dialog, Question
from snake_tui.ui.pages.file_picker import FilePicker


class LevelsScreen(FolderScreen):
    """The user's levels. It first adds whatever was `pasted` on the way here."""

    MORE = {
        "import": (tr_noop("Import"), "i"),
        "paste": (tr_noop("Paste"), "v"),
        "to_pack": (tr_noop("To pack"), "t"),
    } | COMMON_ACTIONS
    BINDINGS = folder_bindings(MORE)
    heading, list_title = tr_noop("Levels"), tr_noop("Your levels")
    when_empty = tr_noop("No levels yet.\n\nCopy this stage, draw a new one, or paste a map.")

    def __init__(self, pasted: str = "") -> None:
        super().__init__(LevelList())
        self._pasted = pasted

    def store(self, name: str, text: str) -> Path:
        return shelve(self.context.places.levels, name, text)

    def show_chosen(self) -> None:
        if self.list.path:
            super().show_chosen()
        else:
            self.panel.show_level(_starter(), title=tr(PACKS[FIRST_WORLD].stages[0].name))

    def possible_actions(self) -> dict[str, object]:
        own = {"to_pack": self.level_file, "import": not guest.is_on()}
        return super().possible_actions() | own

    def label_for(self, binding: Binding) -> str:
        is_offering = binding.action == "select" and not self.list.option_count
        return tr("Copy this stage") if is_offering else super().label_for(binding)

    def on_mount(self) -> None:
        if self._pasted:
            self._receive(self._pasted)
        else:
            self.go(routes.RECOVER_DRAFT())

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.focused is self.list and not self.list.option_count:
            event.stop()
            self.add_copy(LoadedLevel(_starter(), None, []))

    def action_new(self) -> None:
        self.go(routes.EDITOR(None))

    # Packs

    @property
    def _pack_folder(self) -> Path | None:
        return self.list.path if self.list.is_on_pack else None

    def action_play(self) -> None:
        if folder := self._pack_folder:
            self.go(routes.PACK(folder))
        else:
            super().action_play()

    def action_edit(self) -> None:
        if folder := self._pack_folder:
            self.open(PackScreen(folder))
        else:
            super().action_edit()

    def action_copy(self) -> None:
        if folder := self._pack_folder:
            self.load(
                lambda: pack_as_message(folder.name, own_packs.stages_of(folder)),
                lambda message: sharing.copy(self, message, f"{folder.name}.txt"),
            )
        else:
            super().action_copy()

    def action_delete(self) -> None:
        if folder := self._pack_folder:
            self.ask_to_delete(tr("Delete this pack and its levels?"), folder, own_packs.delete)
        else:
            super().action_delete()

    def action_to_pack(self) -> None:
        if (level := self.level_file) is None:
            return
        shelf, chosen = self.context.places.levels, self.list.level

        def moved(_: object) -> None:
            self.list.reload()
            if isinstance(chosen, Level) and (warning := stage_warning(chosen)):
                self.context.warn(warning.cause)

        def put_in_new(title: str | None) -> None:
            if title:
                self.load(partial(own_packs.put_in_new, level, shelf, title), moved)

        def put_in(name: str | None) -> None:
            if name == NEW_PACK:
                question = Question(tr("The new pack's name"), _pack_name, tr("My Pack"))
                self.open(question, put_in_new)
            elif name:
                self.load(partial(own_packs.put_in, level, shelf / name), moved)

        if names := self.list.pack_names:
            self.open(PackPicker(names), put_in)
        else:
            put_in(NEW_PACK)

    # What comes from outside

    def on_paste(self, event: events.Paste) -> None:
        self._receive(event.text)

    def action_paste(self, text: str = "") -> None:
        drafts, name = self.context.drafts, Drafts.new_name()

        def receive(message: str | None) -> None:
            drafts.discard(name)
            if message:
                self._receive(message)

        self.open(PasteScreen(UnsavedWork(text, None), name), receive)

    def action_import(self) -> None:
        def read(path: Path) -> Delivery:
            with naming(path):
                if has_pack(text := level_file_text(path)):
                    return unpack(text)
            return Delivery(open_level(path), partial(open_level, path))

        def add(found: Delivery | None) -> None:
            if found:
                self._take(found, always_asks=not (found.first and found.first.own_text))

        self.open(FilePicker(tr_noop("Import a map"), read), add)

    def _receive(self, pasted: str) -> None:
        def refuse(error: InputError) -> None:
            is_too_long = len(pasted) > MAX_BYTES or pasted.count("\n") > MAX_LINES
            if isinstance(error, LevelError) and not is_too_long:
                self.action_paste(pasted)
            else:
                self.context.warn(error)

        self.ponder(partial(unpack, pasted), self._take, refuse)

    def _take(self, found: Delivery, *, always_asks: bool = False) -> None:
        """Add the packs and the maps, and then go on to the runs."""

        def go_on(_: object = None) -> None:
            if found.runs:
                self._race_or_keep(found.runs)

        for fault in found.faults:
            self.context.warn(tr("left out: {fault}", fault=fault))
        for pack in found.packs:
            self._add_pack(pack)
        if (first := found.first) and (always_asks or first.stages > 1 or first.has_guesses):
            self.open(ImportScreen(first, found.read_map, self._add), go_on)
            return
        if first:
            self._add(first)
        go_on()

    def _race_or_keep(self, found: messages.Found) -> None:
        setup, race = found.runs[0].record.setup, routes.RACE(found)
        if not setup.brought_stages:
            self.go(race)
            return
        ways = {"keep": routes.KEEP_LEVELS(setup), "race": race}
        choices = {"keep": (tr("Keep the level"), "k"), "race": (tr("Race"), "g")}
        dialog = Dialog(tr("A run on {name}", name=printable(setup.title)), choices=choices)
        self.open(dialog, lambda way: self._follow(ways[way]) if way else None)

    def _follow(self, destination: Destination) -> None:
        self.call_later(self.go, destination, self.list.reload)

    def _add(self, reading: LoadedLevel) -> None:
        self.change(partial(self.store, reading.level.name, reading.text))
        if reading.notes and reading.stages == 1:
            self.context.inform(f"{reading.level.name}: {'; '.join(reading.notes)}.")

    def _add_pack(self, pack: SentPack) -> None:
        keep = partial(own_packs.keep, self.context.places.levels, pack.title, pack.stages)
        self.load(keep, lambda folder: self.list.reload(f"{folder.name}/"))
        if pack.is_interrupted:
            news = tr_noop(
                "{name} came after other text, and was taken as the last stage of {pack}."
            )
            self.context.warn(tr(news, name=pack.stages[-1].level.name, pack=pack.title))


def _starter() -> Level:
    return packs.built_in(FIRST_WORLD).levels[0]


def _pack_name(typed: str) -> str:
    if not (name := own_packs.folder_name(typed or tr("My Pack"))):
        raise InputError(tr("It needs a letter or a digit."))
    return name
