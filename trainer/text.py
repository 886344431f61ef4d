"""Turns a saved file's bytes into text, however an editor saved it."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or a Windows code page; line ends become `\\n`."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
