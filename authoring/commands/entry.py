"""What the `playproof` program runs: it sets the process up before anything heavy is imported."""

import atexit
import gc


def main() -> None:
    # Imports and searches make many objects and few cycles, and nothing is worth collecting on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

    from playproof.authoring.commands.main import main as run_command

    run_command()
