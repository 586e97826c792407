"""The browser sends many files as one. `web/src/marking/files.ts` is the other end."""

import io
from collections.abc import Iterator

import msgspec

from lab.messages.actions import Count
from lab.messages.checking import malformed


def unbundle(bundle: bytes) -> Iterator[tuple[str, bytes | None]]:
    """Each file is a line of JSON with its path and its size, and then its bytes. One that is too large has neither."""
    stream = io.BytesIO(bundle)
    while line := stream.readline():
        try:
            path, size = msgspec.json.decode(line, type=tuple[str, Count | None])
        except (msgspec.DecodeError, UnicodeError) as error:
            raise malformed(error) from None
        yield path, None if size is None else stream.read(min(size, len(bundle)))
