"""Work for other processes, which import it by name."""

import os
import time


def never_read(pipe):
    time.sleep(600)


def count(things, report):
    return len(things)


def die(_):
    os._exit(9)
