"""Words for people, through gettext. A message is a whole sentence with named `{fields}`.

JSON, traces, file formats and stored keys never pass through here.
"""

import gettext
from pathlib import Path

LANGUAGES = {"en": "English", "ko": "한국어"}

catalogue = gettext.translation("snake-tui", Path(__file__).with_name("locale"), fallback=True)


def tr(message: str, /, **fields: object) -> str:
    # To gettext, the empty message means the catalogue's header.
    return message and catalogue.gettext(message).format(**fields)


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def tr_noop(message: str) -> str:
    """Marks a constant for extraction. It goes through `tr` when it is shown."""
    return message
