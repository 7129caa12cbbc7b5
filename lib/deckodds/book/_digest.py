"""Tell whether a file has changed."""

from hashlib import sha256


def digest(data: bytes) -> str:
    r"""A short name for a file's contents. It ignores the line ends, which git may change.

    Teachers' copies keep these in their records, so a file's digest is the same in every release.

    >>> book.digest(b"4 Strike\n"), book.digest(b"4 Strike\r\n")
    ('3b460292670d9fa0', '3b460292670d9fa0')
    """
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
