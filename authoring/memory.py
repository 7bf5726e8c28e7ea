"""Keeps the memory of a process that runs for hours, as the page's do, from growing with its work."""

import ctypes
import gc
import sys

_ENGINE = "playproof.engine."
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 256 * 1024


def forget_games() -> None:
    """The engine's caches would keep each version of a scenario that was saved, and each game that was played."""
    engine = [module for name, module in list(sys.modules.items()) if name.startswith(_ENGINE)]
    values = [value for module in engine for value in list(vars(module).values())]
    classes = {value for value in values if isinstance(value, type) and value.__module__.startswith(_ENGINE)}
    methods = (
        one.__func__ for sort in classes for one in vars(sort).values() if isinstance(one, staticmethod | classmethod)
    )
    for value in (*values, *methods):
        if hasattr(value, "cache_clear"):
            value.cache_clear()
    # Documents hold cycles, and the program is tuned to collect those very seldom.
    gc.collect()
    _hand_back()


def _hand_back() -> None:
    """glibc keeps the holes in its heaps, and learns to keep blocks as large as a page's picture, by default."""
    if sys.platform == "linux" and hasattr(glibc := ctypes.CDLL(None), "malloc_trim"):
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            glibc.mallopt(threshold, _LARGE_BLOCK)
        glibc.malloc_trim(0)
