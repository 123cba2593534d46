"""What only Windows needs, against stand-ins with its limits."""

import os
import sys
from types import SimpleNamespace

import loky
import pytest

from yukon import YukonError
from yukon.running import parallel
from yukon.survey import journal

WINDOWS = SimpleNamespace(platform="win32")


def test_a_pool_has_no_more_workers_than_windows_can_wait_for(monkeypatch):
    sizes, begin = [], loky.ProcessPoolExecutor.__init__
    monkeypatch.setattr(parallel, "sys", WINDOWS)
    monkeypatch.setattr(
        loky.ProcessPoolExecutor, "__init__", lambda pool, size, **_: (sizes.append(size), begin(pool, 1))[1]
    )
    for jobs in (8, 256):
        with parallel.process_pool(jobs):
            pass
    assert sizes == [8, 60]


def test_two_surveys_cannot_share_a_file(tmp_path, monkeypatch):
    locked = set()

    def locking(descriptor, _mode, _count):
        place = os.fstat(descriptor).st_ino, os.lseek(descriptor, 0, os.SEEK_CUR)
        if place in locked:
            raise PermissionError
        locked.add(place)

    monkeypatch.setattr(journal, "sys", WINDOWS)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    with journal.open_journal(tmp_path / "out", writable=True) as first:
        assert list(first.entries()) == []
        with pytest.raises(YukonError, match="in use"), journal.open_journal(tmp_path / "out", writable=True):
            pass
    assert (tmp_path / "out").read_bytes() == b""
