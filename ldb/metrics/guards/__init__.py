"""The guards: they put hidden code back among what is measured, and leave honest code as it is."""

import dataclasses
import re
import textwrap
from collections.abc import Mapping

from ldb.metrics.files import FOREIGN_LINES, foreign, lines
from ldb.metrics.guards import evaluated, included, programs
from ldb.metrics.guards.findings import Findings
from ldb.metrics.guards.switches import switched_on
from ldb.metrics.source import Source

ROUNDS = 5
"""How many times over recovered code may hide more."""
FOLDER = ".ldb-recovered"
PRETTIER_SKIPS = re.compile(r"(?<![^/])\.(git|hg|jj|sl|svn)/")
"""prettier passes over these folders, even when it is given a file in one."""


def guard(source: Source, files: Mapping[str, bytes], language: str) -> Source:
    found = Findings(files, language, source.to_format | source.verbatim)
    search(found)
    flags = {"hidden_code": found.recovered, "unrecoverable_code": found.lost, "foreign_program": found.programs}
    crammed = {name: code for name, code in source.verbatim.items() if is_crammed(found, name, code)}
    verbatim = {name: code for name, code in source.verbatim.items() if name not in crammed}
    plain = source.to_format | {
        unused(f"{FOLDER}/{n}{found.suffix}", files): nested(code, depth, language)
        for n, (code, depth) in enumerate(found.recovered.items())
    }
    to_format = {
        formattable(name, language, files): normalised(name, code, language) for name, code in (plain | crammed).items()
    }
    verbatim |= {
        unused(f"{FOLDER}/foreign{n}.py", files): programs.stand_in(each) for n, each in enumerate(found.programs)
    }
    raised = [flag for flag, finding in ({"formatter_off": to_format != plain} | flags).items() if finding]
    unmeasured = why_unmeasured(found)
    return dataclasses.replace(source, to_format=to_format, verbatim=verbatim, flags=raised, unmeasured=unmeasured)


def search(found: Findings) -> None:
    for _ in range(ROUNDS):
        known = len(found.recovered)
        programs.check(found)
        if found.language in included.CHECKS:
            included.CHECKS[found.language](found)
        if found.language in evaluated.SINKS:
            evaluated.check(found)
        if len(found.recovered) == known:
            return
    found.lost.append("code that is hidden many times over")


def why_unmeasured(found: Findings) -> str | None:
    if found.lost:
        return f"it runs code that it carries as data, and that cannot be recovered ({found.lost[0]})"
    published = {found.files[name] for name in foreign(found.files, found.language) if name not in found.measured}
    total = sum(map(programs.length, found.programs)) + sum(map(lines, published - found.programs.keys()))
    if total > FOREIGN_LINES:
        return f"{total} lines are in another language: {', '.join(dict.fromkeys(found.programs.values()))}"
    return None


def normalised(name: str, code: bytes, language: str) -> bytes:
    return switched_on(name, included.unconditional(code) if language == "haskell" else code, language)


def is_crammed(found: Findings, name: str, code: bytes) -> bool:
    """JavaScript is measured unformatted, which must not reward putting it all on one line."""
    statements = sum(node.type.endswith(("_statement", "_declaration")) for node in found.nodes(name, code))
    return statements > 2 * lines(code) or programs.length(code) > 2 * lines(code)


def formattable(name: str, language: str, files: Mapping[str, bytes]) -> str:
    skipped = language == "typescript" and PRETTIER_SKIPS.search(name)
    return unused(PRETTIER_SKIPS.sub(r"_\1/", name), files) if skipped else name


def unused(name: str, files: Mapping[str, bytes]) -> str:
    while name in files:
        name = f"_{name}"
    return name


def nested(code: bytes, depth: int, language: str) -> bytes:
    """Code that runs inside decisions is as hard to follow as if it stood there."""
    for _ in range(min(depth, 20)):
        code = (
            b"if _:\n" + textwrap.indent(code.decode(), " ").encode()
            if language == "python"
            else b"if (_) {\n%s}\n" % code
        )
    return code
