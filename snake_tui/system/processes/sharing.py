"""Keeping a process's memory shared with those that it forks."""

import gc
import sys
from types import CodeType

# From Python 3.12, an object with this count is immortal, and the count is never written (PEP 683).
_IMMORTAL = 2**32 - 1


def freeze_everything() -> None:
    """Make all that exists now permanent, so that merely using it copies no page after a fork.

    The collector writes to each object that it looks at, and so does each new reference.
    """
    gc.collect()
    if sys.implementation.name == "cpython" and sys.version_info >= (3, 13):
        _make_immortal(gc.get_objects())
    gc.freeze()


def _make_immortal(waiting: list[object]) -> None:
    import ctypes

    # The function behind `Py_SET_REFCNT`, which is in the stable ABI from 3.13.
    prototype = ctypes.PYFUNCTYPE(None, ctypes.py_object, ctypes.c_ssize_t)
    set_count = prototype(("_Py_SetRefcnt", ctypes.pythonapi))
    while waiting:
        if sys.getrefcount(found := waiting.pop()) < _IMMORTAL // 2:
            set_count(ctypes.py_object(found), _IMMORTAL)
            waiting += gc.get_referents(found)
            if isinstance(found, CodeType):
                waiting.append(found.co_consts)
            elif isinstance(found, dict):  # Keys that are strings do not count as referents.
                waiting += dict.keys(found)
