"""The editions of Descent. New runs use the latest, and a stored run names its own."""

from snake_tui.descent.edition import Edition
from snake_tui.descent.editions.first import FIRST

EDITIONS = {edition.version: edition for edition in (FIRST,)}


def latest() -> Edition:
    return EDITIONS[max(EDITIONS)]
