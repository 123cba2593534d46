"""Searches whose timing a test controls. They are a module, so that the search process can import them."""

import os
import time

from yukon.rules.errors import CancelledError


def process_id(_record, _cancelled):
    return os.getpid()


def crash(_record, _cancelled):
    os._exit(1)


def hang(_record, _cancelled):
    time.sleep(3600)


def until_cancelled(begun_flag, _record, cancelled):
    begun_flag.touch()
    while not cancelled():
        time.sleep(0.005)
    raise CancelledError


def was_cancelled(_record, cancelled):
    return cancelled()
