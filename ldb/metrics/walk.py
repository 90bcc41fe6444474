"""The published metrics: one walk over the syntax tree, driven by the language's rules."""

import functools
import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from ldb.metrics.files import suffix
from ldb.metrics.rules import RULES, Points
from ldb.metrics.syntax import GRAMMARS, grammar, parse

BLANK = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))


class Role(NamedTuple):
    points: Points | None
    nests: bool
    operator: bool
    mask: Callable[[Node], Node | None] | None


def decision(node: Node, depth: int) -> tuple[int, int]:
    return 1, depth + 1


@functools.cache
def roles(extension: str) -> tuple[frozenset[int], dict[int, Role]]:
    """The operands, and the other nodes that have a role, by the grammar's numbers for their types."""
    rules, language = RULES[GRAMMARS[extension][0]], grammar(extension)
    operands, others = set(), {}
    for kind in filter(language.node_kind_is_named, range(language.node_kind_count)):
        name = language.node_kind_for_id(kind) or ""
        decides = name in rules.decisions.split()
        points = decision if decides else rules.points.get(name)
        nests = decides or name in rules.nesters.split()
        if name in rules.operands.split():
            operands.add(kind)
        elif any(role := Role(points, nests, name in rules.operators.split(), rules.masks.get(name))):
            others[kind] = role
    return frozenset(operands), others


@dataclass
class Tally:
    lines: int = 0
    cyclomatic: int = 0
    cognitive: int = 0
    operators: Counter[bytes] = field(default_factory=Counter)
    operands: Counter[bytes] = field(default_factory=Counter)

    def add(self, name: str, code: bytes) -> None:
        rules = RULES[GRAMMARS[suffix(name)][0]]
        operand_kinds, role_of = roles(suffix(name))
        visible = bytearray(code)
        operands, signs, points = [], [], []
        levels = [(0, [parse(name, code)])]  # The order of visits is free, so nodes wait in one list a depth.
        while levels:
            depth, nodes = levels.pop()
            while nodes:
                node = nodes.pop()
                if (kind := node.kind_id) in operand_kinds:
                    operands.append(code[node.start_byte : node.end_byte])
                elif role := role_of.get(kind):
                    if role.operator and (sign := next(filter(rules.is_sign, node.children), None)):
                        signs.append(code[sign.start_byte : sign.end_byte])
                    if role.mask and (masked := role.mask(node)):
                        span = slice(*masked.byte_range)
                        visible[span] = code[span].translate(BLANK)
                    if role.points:
                        points.append(role.points(node, depth))
                    if role.nests:
                        levels.append((depth + 1, node.named_children))
                        continue
                if node.named_child_count:
                    nodes += node.named_children
        points += [rules.signs[sign] for sign in signs if sign in rules.signs]
        self.lines += sum(1 for line in visible.splitlines() if line.strip())
        self.cyclomatic += sum(cyclomatic for cyclomatic, _ in points)
        self.cognitive += sum(cognitive for _, cognitive in points)
        self.operators.update(signs)
        self.operands.update(operands)


def measure(files: Mapping[str, bytes]) -> tuple[int, int, int, float]:
    """Lines, cyclomatic and cognitive complexity are sums over the files. Halstead's vocabulary is pooled."""
    tally = Tally()
    for name, code in files.items():
        tally.add(name, code)
    length = tally.operators.total() + tally.operands.total()
    volume = length * math.log2(len(tally.operators) + len(tally.operands) or 1)
    return tally.lines, tally.cyclomatic, tally.cognitive, round(volume, 2)
