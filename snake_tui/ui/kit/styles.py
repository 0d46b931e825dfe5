"""Where the style sheets are: inside an installed package, or beside it in a checkout."""

from pathlib import Path, PurePath

_PACKAGE = Path(__file__).resolve().parents[2]
_FOLDER = _PACKAGE / "styles" if (_PACKAGE / "styles").is_dir() else _PACKAGE.parent / "styles"


def sheets(*names: str) -> list[str | PurePath]:
    return [_FOLDER / f"{name}.tcss" for name in names]
