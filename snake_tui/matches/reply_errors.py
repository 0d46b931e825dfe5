"""What can be wrong with a bot's reply. A file keeps only the kind, which names no address."""

import re

from snake_tui.translation import tr, tr_noop

NO_CONNECTION, TOO_LARGE, NOT_JSON, NO_MOVE = "no-connection", "too-large", "not-json", "no-move"

_WORDS = {
    NO_CONNECTION: tr_noop("the connection failed"),
    TOO_LARGE: tr_noop("the reply is too large"),
    NOT_JSON: tr_noop("the reply is not a JSON object"),
    NO_MOVE: tr_noop("the reply has no move: up, down, left or right"),
}
# Files from version 1.1 hold a sentence in place of the kind.
_SENTENCES = {
    "the reply is over.*": TOO_LARGE,
    "the reply is not.*": NOT_JSON,
    ".* is not a move": NO_MOVE,
}


def bad_status(status: int) -> str:
    return f"status {status}"


def kind_of(stored: str) -> str:
    if stored in _WORDS or re.fullmatch(r"status [0-9]{3}", stored):
        return stored
    kinds = (kind for sentence, kind in _SENTENCES.items() if re.fullmatch(sentence, stored))
    return next(kinds, NO_CONNECTION)


def in_words(kind: str) -> str:
    if kind in _WORDS:
        return tr(_WORDS[kind])
    if not kind.startswith("status "):
        return kind
    return tr("the reply has HTTP status {status}", status=kind.removeprefix("status "))
