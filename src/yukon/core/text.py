"""From a file's bytes to its text, whichever editor saved it."""

import codecs
import re

from yukon.core.errors import BoardError

MAX_BOARD_SIZE = 64 * 1024

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decoded(data: str | bytes) -> str:
    if len(data) > MAX_BOARD_SIZE:
        raise BoardError(f"the board is larger than the limit of {MAX_BOARD_SIZE // 1024} KiB")
    text = data if isinstance(data, str) else _decode(data)
    if "\0" in text:
        raise BoardError("the board is not plain text")
    return _COLOUR_CODE.sub("", text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows by the zero half of each Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
