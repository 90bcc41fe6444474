"""Which names of a library a solution visibly uses."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from tree_sitter import Node

from ldb.metrics.files import SUFFIXES, suffix
from ldb.metrics.syntax import descend, field, parse, text

Ours = Callable[[str], bool]
"""Whether a module belongs to the library."""
IMPORTED = ""
"""Stands for an import of the library that names nothing."""


def api_used(files: Mapping[str, bytes], language: str, identifiers: Sequence[str]) -> list[str] | None:
    """Imported names and attributes of imported modules; None if the library is never imported."""
    roots = {name.replace("-", "_") if language in ("python", "rust") else name for name in identifiers}
    prefixes = tuple(root + ("/" if language == "typescript" else ".") for root in roots)
    used: set[str] = set()
    for name, code in files.items():
        if suffix(name) in SUFFIXES[language] and any(root.encode() in code for root in roots):
            if language not in READERS:  # Then to name the library is taken for importing it.
                return []
            nodes = list(descend(parse(name, code)))
            used.update(READERS[language](nodes, lambda module: module in roots or module.startswith(prefixes)))
    return sorted(used - {IMPORTED}) if used else None


def members(nodes: list[Node], kind: str, owner: str, member: str, modules: set[str]) -> Iterator[str]:
    """The `b` of each `a.b` in which `a` is one of the modules and `a.b` is not."""
    for node in nodes:
        if node.type == kind and field(node, owner) in modules and text(node) not in modules:
            yield field(node, member)


def python(nodes: list[Node], ours: Ours) -> Iterator[str]:
    modules = set()
    for node in nodes:
        if node.type == "import_from_statement" and ours(field(node, "module_name")):
            yield IMPORTED
            yield from (field(each, "name") or text(each) for each in node.children_by_field_name("name"))
        elif node.type == "import_statement":
            for each in node.children_by_field_name("name"):
                if ours(module := field(each, "name") or text(each)):
                    yield IMPORTED
                    modules |= {alias} if (alias := field(each, "alias")) else {module, module.partition(".")[0]}
    yield from members(nodes, "attribute", "object", "attribute", modules)


def rust(nodes: list[Node], ours: Ours) -> Iterator[str]:
    aliases = set()
    for node in nodes:
        if node.type in ("use_declaration", "extern_crate_declaration"):
            path = field(node, "argument") or text(node).partition("crate")[2]
            words = re.findall(r"\w+", path)
            if words and ours(words[0]):
                yield IMPORTED
                leaves = re.findall(r"(\w+)(?:\s+as\s+\w+)?\s*(?:[,};]|$)", path)
                yield from (leaf for leaf in leaves if leaf not in ("self", words[0]))
                aliases |= set(words[2:3] if words[1:2] == ["as"] else [])
    for node in nodes:
        if node.type in ("scoped_identifier", "scoped_type_identifier"):
            if (ours(path := field(node, "path")) or path in aliases) and not in_use(node):
                yield field(node, "name")
        elif node.type == "token_tree":  # The arguments of a macro or attribute are not parsed.
            tokens = [text(child) if child.type != "token_tree" else "" for child in node.children]
            for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
                if second == "::" and (ours(first) or first in aliases):
                    yield third


def in_use(node: Node | None) -> bool:
    while node and node.type == "scoped_identifier":
        node = node.parent
    return bool(node and "use_" in node.type)


def typescript(nodes: list[Node], ours: Ours) -> Iterator[str]:
    modules = set()
    binding: Node | None
    for node in nodes:
        if node.type in ("import_statement", "export_statement", "import_require_clause"):
            module, binding = field(node, "source"), node
        elif node.type == "call_expression" and field(node, "function") in ("require", "import") and node.parent:
            holder = node.parent.parent if node.parent.type == "await_expression" else node.parent
            module, binding = field(node, "arguments").strip("() \n"), holder and holder.child_by_field_name("name")
        else:
            continue
        if ours(module.strip("'\"`")):
            yield IMPORTED
            for each in [binding, *descend(binding, stop={"import_specifier", "export_specifier"})] if binding else []:
                if each.type == "identifier":
                    modules.add(text(each))
                elif each.type.endswith(("_specifier", "property_identifier", "property_identifier_pattern")):
                    yield field(each, "name") or text(each)
    yield from members(nodes, "member_expression", "object", "property", modules)
    yield from members(nodes, "nested_type_identifier", "module", "name", modules)
    called = (
        field(node, "function") or field(node, "constructor") for node in nodes if node.type.endswith("_expression")
    )
    yield from ("default" for name in called if name in modules)


def haskell(nodes: list[Node], ours: Ours) -> Iterator[str]:
    modules = set()
    for node in nodes:
        if node.type == "import" and ours(field(node, "module")):
            yield IMPORTED
            modules.add((field(node, "alias") or field(node, "module")) + ".")
            if (names := node.child_by_field_name("names")) and all(each.type != "hiding" for each in node.children):
                yield from (text(each) for each in descend(names) if each.type in ("variable", "name", "operator"))
    yield from members(nodes, "qualified", "module", "id", modules)


READERS = {"python": python, "rust": rust, "typescript": typescript, "haskell": haskell}
