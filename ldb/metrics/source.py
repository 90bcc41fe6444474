"""What there is to measure in a saved workspace."""

from collections.abc import Mapping
from dataclasses import dataclass

from ldb.metrics.files import FOREIGN_LINES, JAVASCRIPT, SUFFIXES, foreign, lines, suffix


@dataclass(frozen=True)
class Source:
    to_format: dict[str, bytes]
    verbatim: dict[str, bytes]
    """Measured without formatting."""
    flags: list[str]
    unmeasured: str | None
    """Why simplicity is 0, if it is."""


def gather(files: Mapping[str, bytes], language: str, *, guards: bool) -> Source:
    """`files` is a whole workspace, less what the problem excludes."""
    own = {name: files[name] for name in sorted(files) if suffix(name) in SUFFIXES[language]}
    others = {name: files[name] for name in sorted(foreign(files, language))}
    verbatim = {
        name: others.pop(name) for name in list(others) if language == "typescript" and suffix(name) in JAVASCRIPT
    }
    if not own:
        return Source({}, {}, [], f"there is no {' or '.join(SUFFIXES[language])} file")
    if (total := sum(map(lines, others.values()))) > FOREIGN_LINES:
        return Source(own, verbatim, ["foreign_source"], f"{total} lines are in another language: {', '.join(others)}")
    source = Source(own, verbatim, [], None)
    if not guards:
        return source
    from ldb.metrics.guards import guard

    return guard(source, files, language)
