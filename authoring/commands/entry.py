"""What the `playproof` program runs: it sets the process up before anything heavy is imported."""

import _thread
import atexit
import gc
import os
import signal
import sys

# What a shell expects after Ctrl-C.
INTERRUPTED = 130


class _CtrlC:
    """Remembers Ctrl-C, since a library that is being imported may turn it into any other error."""

    was_pressed = False

    def press(self, *_: object) -> None:
        self.was_pressed = True
        raise KeyboardInterrupt

    def press_again_if_lost(self, lost: "sys.UnraisableHookArgs") -> None:
        """Python prints an exception that is raised in a finalizer, and goes on."""
        if lost.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(_thread.interrupt_main, ())
        else:
            sys.__unraisablehook__(lost)


def main() -> None:
    ctrl_c = _CtrlC()
    # A program that was started in the background is meant to ignore it.
    is_heeded = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    try:
        try:
            if is_heeded:
                sys.unraisablehook = ctrl_c.press_again_if_lost
                signal.signal(signal.SIGINT, ctrl_c.press)
            _run()
        finally:
            if is_heeded:
                # On the way out there is nothing left to tidy, so it may simply end the process.
                signal.signal(signal.SIGINT, signal.SIG_DFL)
    except BaseException as error:
        has_ended_well = isinstance(error, SystemExit) and not error.code
        if isinstance(error, KeyboardInterrupt) or (ctrl_c.was_pressed and not has_ended_well):
            sys.exit(INTERRUPTED)
        raise


def _run() -> None:
    # Imports and searches make many objects and few cycles, and nothing is worth collecting on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # numpy, which shapely brings, would start a thread for each core, and pydantic would search every package.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")

    from playproof.authoring.commands.main import main as run_command

    run_command()
