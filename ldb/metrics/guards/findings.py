"""What the guards know of a workspace, what they have found in it, and how they tell code from data."""

import functools
import inspect
import posixpath
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from tree_sitter import Node

from ldb.metrics.files import SUFFIXES, suffix
from ldb.metrics.guards.carried import binary, comment_blocks, decodings, literal, members, opaque
from ldb.metrics.syntax import descend, parse
from ldb.metrics.walk import Tally

CALLS = {"call", "call_expression", "new_expression", "macro_invocation", "apply"}
BINDS = re.compile(r"assignment|import|_declaration$|_definition$|_item$|^bind$|^function$")
PLACEHOLDER = re.compile(r"%(\(\w+\))?[sdr]\b")
BRANCHING_LINE = re.compile(rb"(?m)^[ \t]*(def|function|fn|if|elif|for|while|return)\b.*[(:{=]")


@dataclass(frozen=True)
class Code:
    """Text that parses in the solution's language."""

    text: bytes
    tokens: int
    operators: int
    branches: int
    calls: int
    binds: bool

    @property
    def acts(self) -> bool:
        """More than a value: a table of literals is data, even when `eval` reads it."""
        return bool(self.branches or self.calls or self.binds)

    @property
    def substantial(self) -> bool:
        """Too much logic to be a setting, an example or a wrapper around the input."""
        return self.tokens >= 10 and (self.branches >= 2 or (self.binds and self.branches + self.calls >= 2))


@dataclass
class Findings:
    files: Mapping[str, bytes]
    language: str
    measured: dict[str, bytes]
    """The source that the published rules measure."""
    recovered: dict[bytes, int] = field(default_factory=dict)
    """Hidden code, and how many decisions enclose the place where it runs."""
    lost: list[str] = field(default_factory=list)
    """Where code runs that cannot be recovered."""
    programs: dict[bytes, str] = field(default_factory=dict)
    """Programs in other languages, and where each is."""
    followed: set[bytes] = field(default_factory=set)
    """Scripts and programs that have been looked into."""
    _nodes: dict[bytes, list[Node]] = field(default_factory=dict)
    _literals: dict[bytes, list[bytes]] = field(default_factory=dict)
    _code: dict[bytes, Code | None] = field(default_factory=dict)

    @property
    def suffix(self) -> str:
        return SUFFIXES[self.language][0]

    @property
    def any_name(self) -> str:
        """A file name that selects the language's grammar."""
        return f"code{self.suffix}"

    def sources(self) -> dict[str, bytes]:
        return self.measured | {f"recovered code {n}{self.suffix}": code for n, code in enumerate(self.recovered, 1)}

    def nodes(self, name: str, code: bytes) -> list[Node]:
        if code not in self._nodes:
            root = parse(name, code)
            self._nodes[code] = [root, *descend(root)]
        return self._nodes[code]

    def literals(self, sources: Mapping[str, bytes]) -> list[bytes]:
        for name, code in sources.items():
            if code not in self._literals:
                self._literals[code] = list(filter(None, map(literal, self.nodes(name, code))))
        return [value for code in sources.values() for value in self._literals[code]]

    def comments(self, sources: Mapping[str, bytes]) -> list[bytes]:
        return [block for name, code in sources.items() for block in comment_blocks(self.nodes(name, code))]

    def data(self) -> list[bytes]:
        return [content for name, content in self.files.items() if name not in self.measured and suffix(name) != ".md"]

    @functools.cached_property
    def by_name(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in sorted(self.files):
            index.setdefault(posixpath.basename(path), []).append(path)
        return index

    @functools.cached_property
    def writes_files(self) -> bool:
        return any(re.search(rb"\b(write|copy|rename|extract|unpack)\w*\(", code) for code in self.measured.values())

    def named(self, word: bytes) -> list[str]:
        """The files that a string may mean: by their name, or by a pattern such as `*.txt`."""
        name = posixpath.basename(word.decode(errors="surrogateescape"))
        if re.fullmatch(r"[\w-]*\*\.\w+", name):
            return [path for each, paths in self.by_name.items() if fnmatchcase(each, name) for path in paths]
        return self.by_name.get(name, [])

    def code(self, blob: bytes) -> Code | None:
        """The program that the blob is, or decodes to: of several readings, the one with the most logic."""
        if blob not in self._code:
            forms = (form for decoded in decodings(blob) for form in self.forms(decoded))
            self._code[blob] = max(self.readings(forms), key=lambda code: (code.branches, code.tokens), default=None)
        return self._code[blob]

    def readings(self, forms: Iterable[bytes]) -> Iterator[Code]:
        for code in filter(None, map(self.read, forms)):
            yield code
            if code.substantial:
                return

    def forms(self, blob: bytes) -> Iterator[bytes]:
        if inside := [content for name, content in members(blob).items() if suffix(name) in SUFFIXES[self.language]]:
            yield b"\n".join(inside)
        elif not binary(blob) and not opaque(blob):
            text = blob.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
            forms = [textwrap.dedent(text), inspect.cleandoc(text), PLACEHOLDER.sub("_", textwrap.dedent(text))]
            yield from dict.fromkeys(form.strip("\n").encode() + b"\n" for form in forms)

    def read(self, text: bytes) -> Code | None:
        root = parse(self.any_name, text)
        if self.language == "rust" and (root.has_error or not all(map(is_item, root.named_children))):
            root = parse(self.any_name, text := b"fn f() {\n%s}\n" % text)
        if root.has_error or any(map(only_parses_leniently, descend(root))):
            return None
        (tally := Tally()).add(self.any_name, text)
        # A line of YAML parses as an annotation, which binds nothing.
        types = [node.type for node in descend(root) if node.type != "assignment" or node.child_by_field_name("right")]
        tokens = tally.operators.total() + tally.operands.total()
        return Code(
            text,
            tokens,
            tally.operators.total(),
            tally.cyclomatic,
            sum(map(CALLS.__contains__, types)),
            any(map(BINDS.search, set(types))),
        )

    def recover(self, code: Code, depth: int = 0) -> None:
        self.recovered[code.text] = max(depth, self.recovered.get(code.text, 0))

    def runs(self, blob: bytes, where: str, depth: int = 0) -> None:
        """The blob is certainly run."""
        if not (code := self.code(blob)):
            self.lost.append(where)
        elif code.acts or code.tokens > 1:
            self.recover(code, depth)

    def suspect(self, blobs: Iterable[bytes], depth: int = 0) -> list[bytes]:
        """The blobs may be run: those that are plainly programs are recovered. Returns those that are no code."""
        unread = []
        for blob in blobs:
            if len(blob) < 16:
                continue
            if not (code := self.code(blob)):
                unread.append(blob)
            elif code.substantial:
                self.recover(code, depth)
        return unread


def only_parses_leniently(node: Node) -> bool:
    """The grammar takes Python 2, and a block with nothing in it. No interpreter or formatter does."""
    return node.type in ("print_statement", "exec_statement") or (node.type == "block" and not node.child_count)


def is_item(node: Node) -> bool:
    return node.type.endswith(("_item", "_comment", "macro_definition", "use_declaration", "crate_declaration"))


def disguised(blob: bytes) -> bool:
    """For text that does not parse: it is a program all the same, or it cannot be read at all."""
    return opaque(blob) or len(BRANCHING_LINE.findall(blob)) >= 5
