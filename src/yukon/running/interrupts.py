"""Ctrl-C while modules load. This one must itself be quick to import."""

import os
import signal


class EndingAtOnce:
    """Here Ctrl-C ends the process silently. An import that is broken into may print anything."""

    def __enter__(self) -> None:
        self._is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if self._is_ours:
            signal.signal(signal.SIGINT, lambda *_: os._exit(130))

    def __exit__(self, *_: object) -> None:
        if self._is_ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
