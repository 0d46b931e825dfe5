"""Panels of terms, each with what it means beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from textual.containers import Horizontal
from textual.geometry import Size
from textual.message import Message

from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, PLAIN, Lines, padded, spaced, width_of
from snake_tui.ui.look.skin import Line


class Term(NamedTuple):
    name: str
    meaning: str
    picture: Sequence[Line] = ()


class Glossary(Lines):
    """Its `terms` are always shown, and as many of the `spare` ones as there is room for."""

    @dataclass
    class Resized(Message):
        pass

    def __init__(
        self, terms: Sequence[Term], spare: Sequence[Term] = (), *, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.terms, self._spare = terms, spare

    @property
    def least_height(self) -> int:
        """With its border."""
        return _height(_laid_out(self.terms, self.size.width)) + self.gutter.height

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return _height(_laid_out(self.terms, width))

    def on_resize(self) -> None:
        (width, height), terms = self.size, list(self.terms)
        for term in self._spare:
            if _height(_laid_out([*terms, term], width)) <= height:
                terms.append(term)
        blocks = _laid_out(terms, width)
        lines = spaced(*blocks)
        if len(lines) > height:
            lines = [line for block in blocks for line in block]
        self.show_lines([*[BLANK] * ((height - len(lines)) // 2), *lines])
        self.post_message(self.Resized())


class GlossaryRow(Horizontal):
    """Glossaries side by side. Rows share a screen's height evenly, unless one needs more."""

    def on_glossary_resized(self) -> None:
        needed = (panel.least_height for panel in self.query(Glossary))
        self.styles.min_height = max(needed, default=0)


def _height(blocks: list[list[Line]]) -> int:
    return sum(map(len, blocks))


def _laid_out(terms: Sequence[Term], width: int) -> list[list[Line]]:
    """The lines of each term, in three columns: pictures, names and meanings."""
    picture_width = max((width_of(row) + 1 for term in terms for row in term.picture), default=0)
    name_width = min(max((cell_len(term.name) for term in terms), default=0), width // 2)
    meaning_width = width - picture_width - name_width - 2

    def lines_of(term: Term) -> list[Line]:
        names = words.wrapped(term.name, name_width)
        meanings = words.wrapped(term.meaning, meaning_width)
        return [
            (
                *padded(picture or BLANK, picture_width),
                (words.left(name or "", name_width + 2), BOLD),
                (meaning or "", PLAIN),
            )
            for picture, name, meaning in zip_longest(term.picture, names, meanings)
        ]

    return [lines_of(term) for term in terms]
