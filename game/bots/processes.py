"""Other processes: starting one that leaves Ctrl-C to its parent, and talking to it without ever waiting."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

SPAWN = multiprocessing.get_context("spawn")
LAST_WORD = 0.05  # s
Pipe = Any  # one end; its class differs between platforms


@contextmanager
def starting_children() -> Iterator[None]:
    """A child that is started here never hears Ctrl-C, not even while it is still importing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # now, since starting it would unblock the signal
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            with _putting_off_ctrl_c():
                yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _putting_off_ctrl_c() -> Iterator[None]:
    """Another thread may still take the signal, and a start that it broke off would leave the child a traceback."""
    if threading.current_thread() is not threading.main_thread():  # which alone is ever interrupted
        yield
        return
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if heard:
            signal.raise_signal(signal.SIGINT)


class Child:
    """Runs `serve(pipe)` at a low priority. Starting raises OSError if the system has no process to give."""

    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_run, args=(serve, theirs), daemon=True)
        self._sender: threading.Thread | None = None
        with theirs, starting_children():
            self._process.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def send(self, message: object) -> None:
        """A pipe holds as little as 8 kB, and a child that is still starting reads nothing; so a thread waits."""
        self._finish_sending()
        self._sender = threading.Thread(target=self._write, args=(pickle.dumps(message),), daemon=True)
        self._sender.start()

    def messages(self) -> Iterator[Any]:
        """Those that have come. Raises EOFError once the child has gone."""
        was_alive = self.is_alive  # on Windows, one that dies while it starts leaves the pipe open
        try:
            while self._pipe.poll():
                yield self._pipe.recv()
        except OSError as error:  # as Windows has it
            raise EOFError from error
        if not was_alive:
            raise EOFError

    def stop(self, grace: float = 0.0) -> None:
        """With some seconds of `grace`, it may first notice the closed pipe and tidy up."""
        if grace:
            self._finish_sending()
            self._pipe.close()
            self._process.join(grace)
        self._process.kill()
        self._process.join()
        self._finish_sending(LAST_WORD)  # on Windows it may take the closing to end that
        self._pipe.close()

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # `messages` will find the child gone
            self._pipe.send_bytes(data)

    def _finish_sending(self, timeout: float | None = None) -> None:
        if self._sender:
            self._sender.join(timeout)


def _run(serve: Callable[[Pipe], None], pipe: Pipe) -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(EOFError, OSError):  # the window has gone, so this process goes too
        serve(pipe)
