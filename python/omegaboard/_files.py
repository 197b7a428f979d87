"""Reading and writing files. The library decodes them, so that they read as they do for the command."""

import os
from pathlib import Path

from ._errors import InputError, LimitError

FileName = str | os.PathLike[str]

MAX_BYTES = 256 << 20


def read(path: FileName) -> tuple[bytes, str]:
    """The content of a file, and its name for messages."""
    name = os.fspath(path)
    with open(name, "rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise LimitError(f"{name}: the file is too large: the limit is {MAX_BYTES >> 20} MiB", file=name)
    return content, name


def write(path: FileName, content: str | bytes) -> None:
    Path(path).write_bytes(content.encode() if isinstance(content, str) else content)


def picture_format(path: FileName) -> str:
    suffix = Path(path).suffix
    if not suffix:
        raise InputError("end the file's name with .png, .svg, .pdf, .tikz or .tex")
    return suffix[1:]
