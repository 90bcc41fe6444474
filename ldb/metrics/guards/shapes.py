"""Calls, names, functions and imports, read alike from Python's and TypeScript's syntax trees."""

import sys
from collections.abc import Iterator

from tree_sitter import Node

from ldb.metrics.guards.carried import STRINGS, literal
from ldb.metrics.syntax import descend, text

CALLS = {"call", "call_expression", "new_expression"}
MEMBERS = {"attribute", "member_expression"}
SUBSCRIPTS = {"subscript", "subscript_expression"}
NAMES = {"identifier", "property_identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"}


def part(node: Node, *fields: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, fields)), None)


def arguments(call: Node) -> list[Node]:
    given = part(call, "arguments")
    if given and given.type in ("argument_list", "arguments"):
        return [each for each in given.named_children if each.type != "comment"]
    return [given] if given else []


def last_name(node: Node | None) -> str:
    return text(
        part(node, "attribute", "property")
        if node and node.type in MEMBERS
        else node
        if node and node.type in NAMES
        else None
    )


def is_default(node: Node) -> bool:
    return bool(node.parent and part(node.parent, "value") == node)


def is_value(name: Node) -> bool:
    holder = name.parent
    if not holder or holder.type in ("dotted_name", "argument_list", "arguments"):
        return False
    return name not in map(holder.child_by_field_name, ("function", "name", "attribute", "left", "object"))


def is_method(function: Node) -> bool:
    holder = (
        function.parent.parent
        if function.parent and function.parent.type == "decorated_definition"
        else function.parent
    )
    return bool(holder and holder.parent and holder.parent.type == "class_definition")


def function_name(function: Node) -> str:
    """The name by which it is called."""
    name = text(part(function, "name"))
    holder = function.parent
    if name in ("__init__", "constructor") and holder and holder.parent:
        return text(part(holder.parent, "name"))
    return name or (last_name(part(holder, "name", "left")) if holder else "")


def spelled(node: Node) -> str:
    """A string, or a sum of strings; `?` for anything else."""
    parts = (
        [node]
        if node.type in STRINGS
        else [each for each in descend(node, STRINGS) if not each.type.startswith("binary")]
    )
    if not parts or any(each.type not in STRINGS for each in parts):
        return "?"
    return b"".join(literal(each) or b"" for each in parts).decode(errors="replace")


def module_name(specifier: str) -> str:
    return specifier.removeprefix("node:").removesuffix("/promises")


def imported(statement: Node) -> Iterator[tuple[str, str]]:
    """Each local name that an import makes, and what it stands for."""
    if source := part(statement, "source"):
        module = module_name(spelled(source))
        for node in descend(statement, {"import_specifier"}):
            if node.type == "identifier":
                yield text(node), module
            elif node.type == "import_specifier":
                yield text(part(node, "alias", "name")), f"{module}.{text(part(node, 'name'))}"
    prefix = text(part(statement, "module_name"))
    if statement.named_children[-1].type == "wildcard_import" and prefix in sys.stdlib_module_names:
        yield "*", prefix
    for node in statement.children_by_field_name("name"):
        name = text(part(node, "name") or node)
        if alias := text(part(node, "alias")) or (name if prefix else ""):
            yield alias, f"{prefix}.{name}" if prefix else name
        else:
            yield name.partition(".")[0], name.partition(".")[0]
