"""Text in and out: a saved file's bytes however an editor saved them, and small English phrases."""

import codecs
import re
from collections.abc import Iterable

# A file does not name its code page. These are plain in Central European Windows and odd in Western: a word
# ending in -ić, č between vowels, Đ before a letter, Polish ł, ą or ż after one, and bytes that Western lacks.
_CENTRAL = re.compile(rb"i\xe6(?![a-z])|[aeio]\xe8[aeikou]|\xd0[a-z]|[A-Za-z][\xb3\xb9\xbf]|\xa3[a-z]|[\x8d\x8f\x9d]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or a Windows code page; line ends become `\\n`."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1250" if _CENTRAL.search(data) else "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def counted(n: int, noun: str) -> str:
    return f"{n or 'no'} {noun}{'' if n == 1 else 's'}"


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last
