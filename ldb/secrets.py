"""Keeps keys out of everything that ldb writes."""

import os
import re
from urllib.parse import urlsplit

SHORTEST = 8  # Anything shorter is a placeholder such as "x", and would match ordinary words.

_USER = re.compile(r"(?<=://)[^/\s\"'@\\]+@")
_QUERY = re.compile(r"([?&][\w-]*(?:key|token|secret|password|sig)[\w-]*=)[^&\s\"'\\]+", re.IGNORECASE)
_known: set[str] = set()


def remember(key: str | None, url: str | None) -> None:
    """Notes a model's key, and any in its address, for `scrub`."""
    parts = urlsplit(url or "")
    in_query = [match[0].removeprefix(match[1]) for match in _QUERY.finditer(url or "")]
    _known.update(filter(None, [key, parts.password or parts.username, *in_query]))


def scrub(text: str) -> str:
    in_environment = {value for name, value in os.environ.items() if name.endswith("_API_KEY")}
    for secret in sorted(_known | in_environment, key=len, reverse=True):
        if len(secret) >= SHORTEST:
            text = text.replace(secret, "REDACTED")
    return public_url(text)


def public_url(text: str) -> str:
    """The text without the credentials of any address in it."""
    return _QUERY.sub(r"\1REDACTED", _USER.sub("", text))
