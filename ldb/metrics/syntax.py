"""Syntax trees. Grammars load on first use, and nothing recurses, so code may nest to any depth."""

import functools
import importlib
from collections.abc import Container, Iterator

from tree_sitter import Language, Node, Parser

from ldb.metrics.files import SUFFIXES, suffix

GRAMMARS = {  # suffix: the language whose rules apply, and the function of its package that gives the grammar
    **{each: (language, "language") for language, suffixes in SUFFIXES.items() for each in suffixes},
    **dict.fromkeys([".ts", ".js", ".mjs", ".cjs"], ("typescript", "language_typescript")),
    **dict.fromkeys([".tsx", ".jsx"], ("typescript", "language_tsx")),
}


@functools.cache
def grammar(extension: str) -> Language:
    language, function = GRAMMARS[extension]
    return Language(getattr(importlib.import_module(f"tree_sitter_{language}"), function)())


def parse(name: str, code: bytes) -> Node:
    """The tree of `code`, in the grammar that the suffix of `name` selects."""
    return Parser(grammar(suffix(name))).parse(code).root_node


def descend(root: Node, stop: Container[str] = ()) -> Iterator[Node]:
    """The named nodes below `root`, in source order. Those of a type in `stop` are given but not entered."""
    stack = root.named_children[::-1]
    while stack:
        yield (node := stack.pop())
        if node.type not in stop:
            stack += node.named_children[::-1]


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))
