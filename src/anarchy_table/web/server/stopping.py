"""Every way that the system tells a server to stop leads to the same clean stop as Ctrl-C."""

import signal
import sys
import time
from collections.abc import Callable

CTRL_CLOSE_EVENT = 2
CLOSE_SECONDS = 5  # what Windows allows once the window is closed

_handlers: list[object] = []  # references to the callbacks, since Windows holds only their addresses


def handle_stops(window_closed: Callable[[], None]) -> None:
    """`window_closed` must only ask for the stop: it runs in a signal handler, or in another thread."""
    # uvicorn shuts down on these, then raises them again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
        _on_console_close(window_closed)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup means to outlive the window
        # The handler must not raise: the shell and the system each send SIGHUP, and the second would
        # interrupt the backup.
        signal.signal(signal.SIGHUP, lambda *_: window_closed())


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    def _on_console_close(window_closed: Callable[[], None]) -> None:
        def handle(event: int) -> bool:
            if event != CTRL_CLOSE_EVENT:
                return False
            window_closed()
            # Windows ends the process as soon as this returns. The main thread ends it sooner, once done.
            time.sleep(CLOSE_SECONDS)
            return True

        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(handle)
        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
