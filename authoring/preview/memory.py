"""Frees what a pass leaves behind, in processes that last from save to save."""

import ctypes
import gc
import sys

from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import typesetting

_ENGINE = "playproof.engine."
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 256 * 1024


def release(keep_last_pages: bool = False) -> None:
    """Keeping Typst's work on the last pages makes the next ones quicker."""
    with typesetting(Press(PrintOptions(), "en")) as typesetter:
        typesetter.forget(keep_last_pages)
    # The engine's caches are keyed by scenario, so they would keep each version that was saved.
    engine = [module for name, module in list(sys.modules.items()) if name.startswith(_ENGINE)]
    for module in engine:
        for value in vars(module).values():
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
