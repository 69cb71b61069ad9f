"""Where a download begins."""

import io
import multiprocessing
import sys

from game.cli.main import main


def run_without_console() -> int:
    """A failure would otherwise end the program without a word."""
    sys.stderr = said = io.StringIO()
    try:
        status = main()
    except SystemExit as ending:
        status = int(ending.code or 0)
    if status and said.getvalue():
        import pygame

        pygame.display.message_box("Flickbox", said.getvalue().splitlines()[-1], "error")
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a bot's process is this program too, and turns off here
    sys.exit(main() if sys.stderr else run_without_console())
