"""Where a value in Python or TypeScript may come from. Follows names backwards, in any order of execution."""

import builtins
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from ldb.metrics.guards.carried import HOLES, STRINGS, literal
from ldb.metrics.guards.shapes import (
    CALLS,
    MEMBERS,
    NAMES,
    SUBSCRIPTS,
    arguments,
    function_name,
    imported,
    is_default,
    is_method,
    is_value,
    last_name,
    module_name,
    part,
    spelled,
)
from ldb.metrics.rules import RULES, docstring
from ldb.metrics.syntax import descend, text

FUNCTIONS = {
    "function_definition",
    "lambda",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "generator_function_declaration",
}
BINDINGS = {  # type of node: the fields of its target and of its value
    **dict.fromkeys(["assignment", "augmented_assignment", "for_statement", "for_in_clause"], ("left", "right")),
    **dict.fromkeys(
        ["assignment_expression", "augmented_assignment_expression", "for_in_statement"], ("left", "right")
    ),
    **dict.fromkeys(["named_expression", "variable_declarator", "public_field_definition"], ("name", "value")),
}
DECISIONS = {name for rules in RULES.values() for name in f"{rules.decisions} {rules.nesters}".split()}
STORES = re.compile(r"append|extend|insert|add|update|push|unshift|set|put|write\w*")
INPUT = re.compile(
    r"stdin|argv|input|fileinput|parse_(known_)?args|parseArgs|environ|getenv|env|createInterface"
    r"|recv|rfile|urlopen|fetch(all|one)?|execute"
)
OWN_TEXT = {"__file__", "getsource", "getsourcelines", "getcomments", "__filename", "filename"}
HOPS = 5
"""Names are followed this far. Attributes that only share a name would otherwise lead everywhere."""
NODE_MODULES = {"fs", "path", "url", "zlib", "vm", "child_process", "crypto", "buffer", "module", "util", "os"}


class Place(NamedTuple):
    node: Node
    file: str
    scopes: tuple[Node, ...]
    """The enclosing functions, innermost first."""
    depth: int

    def at(self, node: Node) -> "Place":
        return self._replace(node=node)


@dataclass
class Origins:
    literals: list[bytes] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    input: bool = False
    """Some of it comes from the program's input."""
    unknown: bool = False
    """Some of it comes from a library, or from a caller that is not in sight."""
    own_text: bool = False


class Flow:
    """Top-level names and attributes share one scope across files, so imports need no resolving."""

    def __init__(self, roots: Mapping[str, Node]) -> None:
        self.values: dict[tuple[Node | None, str], list[Place]] = defaultdict(list)
        self.parameters: set[tuple[Node, str]] = set()
        self.imports: dict[tuple[str, str], str] = {}
        self.defined: set[tuple[str, Node | None, str]] = set()
        self.docstrings: dict[str, list[Place]] = defaultdict(list)
        self.calls: dict[str, list[Place]] = defaultdict(list)
        self.evaluators: list[Place] = []
        """Each mention of `exec` or `eval` that is not a call of it."""
        self.local_modules = {step.partition(".")[0] for file in roots for step in file.split("/")}
        for file, root in roots.items():
            stack = [Place(root, file, (), 0)]
            while stack:
                self.note(place := stack.pop())
                node, _, scopes, depth = place
                if node.type in FUNCTIONS:
                    scopes = (node, *scopes[:20])
                depth += node.type in DECISIONS
                stack += [Place(child, file, scopes, depth) for child in reversed(node.named_children)]

    def note(self, place: Place) -> None:
        node, kind = place.node, place.node.type
        if kind in BINDINGS:
            target, value = map(node.child_by_field_name, BINDINGS[kind])
            if target and value:
                self.bind(target, place.at(value))
        elif kind == "as_pattern" and (alias := part(node, "alias")):
            self.bind(alias, place.at(node.named_children[0]))
        elif kind in ("return_statement", "yield") and place.scopes:
            self.values[None, function_name(place.scopes[0])].append(place)
        elif kind in CALLS and (callee := part(node, "function", "constructor")):
            self.calls[last_name(callee)].append(place)
            if STORES.fullmatch(last_name(callee)) and (owner := part(callee, "object")):
                for argument in arguments(node):
                    self.bind(owner, place.at(argument), stores=True)
        elif kind in ("import_statement", "import_from_statement"):
            self.imports |= {(place.file, alias): name for alias, name in imported(node)}
        elif kind == "identifier" and node.text in (b"exec", b"eval") and is_value(node):
            self.evaluators.append(place)
        if kind in FUNCTIONS:
            given = part(node, "parameters", "parameter")
            names = [given, *descend(given, stop={"type", "type_annotation"})] if given else []
            self.parameters |= {(node, text(name)) for name in names if name.type in NAMES and not is_default(name)}
            if kind != "method_definition" and not is_method(node):
                self.defined.add((place.file, place.scopes[0] if place.scopes else None, text(part(node, "name"))))
        if kind in ("module", "class_definition", "function_definition") and (doc := docstring(node)):
            self.docstrings[text(part(node, "name")) or place.file].append(place.at(doc))

    def bind(self, target: Node, value: Place, *, stores: bool = False) -> None:
        for node in (
            [target] if target.type in MEMBERS | SUBSCRIPTS else [target, *descend(target, MEMBERS | SUBSCRIPTS)]
        ):
            while node.type in SUBSCRIPTS:
                node, stores = node.named_children[0], True
            if name := last_name(node):
                scope = value.scopes[0] if value.scopes and node.type in NAMES else None
                self.values[self.scope(name, value) if stores and scope else scope, name].append(value)

    def scope(self, name: str, place: Place) -> Node | None:
        return next((s for s in place.scopes if (s, name) in self.values or (s, name) in self.parameters), None)

    def qualified(self, place: Place, hops: int = 8) -> str:
        """What an expression names once imports, aliases and look-ups by string are undone: `subprocess.run`."""
        node = place.node
        inner, kind = node.named_children, node.type
        if not hops or not (inner or kind in NAMES):
            return "?"

        def of(child: Node | None) -> str:
            return self.qualified(place.at(child), hops - 1) if child else "?"

        if kind in NAMES:
            name, scope = unicodedata.normalize("NFKC", text(node)), self.scope(text(node), place)
            if (scope, name) in self.parameters or any(
                (place.file, s, name) in self.defined for s in (*place.scopes, None)
            ):
                return "?"
            if not scope and (place.file, name) in self.imports:
                return self.imports[place.file, name]
            if len(values := self.values.get((scope, name), [])) == 1 and (scope or values[0].file == place.file):
                holder = values[0].node.parent
                if (target := holder and part(holder, "name", "left")) and target.type in (
                    "identifier",
                    "object_pattern",
                ):
                    return self.qualified(values[0], hops - 1) + (f".{name}" if target.type == "object_pattern" else "")
            star = self.imports.get((place.file, "*"))
            return f"{star}.{name}" if star and not hasattr(builtins, name) else name
        if kind in MEMBERS:
            return f"{of(inner[0])}.{last_name(node)}"
        if kind in SUBSCRIPTS:
            return f"{of(inner[0])}.{spelled(inner[-1])}"
        if kind in CALLS:
            callee, given = text(part(node, "function")).rpartition(".")[2], arguments(node)
            if callee in ("require", "import", "__import__", "import_module") and given:
                return module_name(spelled(given[0]))
            if callee in ("getattr", "vars") and given:
                return ".".join([of(given[0]), *map(spelled, given[1:2])])
            return of(part(node, "function", "constructor")) + "()"
        if kind in ("parenthesized_expression", "sequence_expression", "await_expression"):
            return of(inner[-1])
        return of(inner[0]) if kind in ("as_expression", "non_null_expression") else "?"

    def origins(self, start: Iterable[Place]) -> Origins:
        found, seen, stack = Origins(), set(), [(place, 0) for place in start][::-1]
        while stack:
            place, hops = stack.pop()
            if hops > HOPS:
                found.unknown = True
            elif (node := place.node) not in seen:
                seen.add(node)
                for source in reversed(list(self.sources(place, found))):
                    inside = source.file == place.file and node.start_byte <= source.node.start_byte < node.end_byte
                    stack.append((source, hops + (not inside)))
        found.literals += [stem + end for stem, end in pairwise(found.literals) if re.fullmatch(rb"\.\w+", end)]
        return found

    def sources(self, place: Place, found: Origins) -> Iterator[Place]:
        """One step back."""
        node, kind, inner = place.node, place.node.type, place.node.named_children
        name = last_name(part(node, "function") if kind in CALLS else node)
        found.names.add(name)
        if (value := literal(node)) is not None:
            found.literals.append(value)
            found.input |= value == b"/dev/stdin"
            yield from (place.at(each) for each in descend(node, HOLES) if each.type in HOLES)
        elif name == "__doc__" or (name == "getdoc" and kind in CALLS):
            owner = last_name((arguments(node) or inner)[0]) if inner else place.file
            yield from self.docstrings.get(owner) or (doc for docs in self.docstrings.values() for doc in docs)
        elif kind in SUBSCRIPTS and text(node).endswith("sys.argv[0]"):
            found.own_text = True
        elif INPUT.fullmatch(name) and (
            kind not in NAMES or not (self.scope(name, place) or (None, name) in self.values)
        ):
            found.input = True
            yield from self.values.get((None, name), [])
        elif kind in NAMES:
            yield from self.named(name, place, found)
        elif kind in SUBSCRIPTS:  # The input may choose among carried texts, but is then no part of them.
            yield place.at(inner[0])
        elif kind in ("keyword_argument", "pair"):
            yield place.at(inner[-1])
        elif kind in MEMBERS:
            found.own_text |= name in OWN_TEXT
            values = self.values.get((None, name), [])
            found.unknown |= len(values) > HOPS
            yield from [place.at(inner[0]), *(values if len(values) <= HOPS else [])]
        else:
            found.input |= name in ("open", "readFileSync", "read") and [
                text(each) for each in arguments(node)[:1]
            ] == ["0"]
            scopes = (node, *place.scopes) if kind in FUNCTIONS else place.scopes
            yield from (Place(child, place.file, scopes, place.depth) for child in inner)

    def named(self, name: str, place: Place, found: Origins) -> Iterator[Place]:
        scope = self.scope(name, place)
        found.own_text |= name in OWN_TEXT and not scope
        yield from self.values.get((scope, name), [])
        if scope and (scope, name) in self.parameters and name not in ("self", "cls"):
            outside = place._replace(scopes=place.scopes[place.scopes.index(scope) + 1 :])
            calls = self.calls.get(function_name(scope), []) if function_name(scope) else []
            yield from (call.at(each) for call in calls for each in arguments(call.node))
            yield from (
                outside.at(each)
                for each in descend(part(scope, "parameters") or scope, STRINGS | NAMES | {"block", "statement_block"})
                if is_default(each)
            )
            if (holder := scope.parent and scope.parent.parent) and holder.type in CALLS:  # A callback.
                yield from (
                    outside.at(each) for each in [holder.named_children[0], *arguments(holder)] if each != scope
                )
            found.unknown |= not calls
        elif not scope and (module := self.imports.get((place.file, name), "").partition(".")[0]):
            found.unknown |= not (
                module in sys.stdlib_module_names or module in NODE_MODULES or module in self.local_modules
            )
            yield from self.values.get((None, self.imports[place.file, name].rpartition(".")[2]), [])
