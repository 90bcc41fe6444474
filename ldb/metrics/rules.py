"""The published metric rules: one table a language, which gives tree-sitter's named node types their roles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tree_sitter import Node

from ldb.metrics.syntax import descend, field, text

Points = Callable[[Node, int], tuple[int, int]]
"""From a node and its depth to its cyclomatic and cognitive points."""


@dataclass(frozen=True)
class Rules:
    decisions: str
    """Cyclomatic +1, cognitive +(depth + 1), and the children lie one deeper."""
    nesters: str
    """The children lie one deeper."""
    points: Mapping[str, Points]
    operators: str
    is_sign: Callable[[Node], bool]
    """The first such child of an operator node is the operator."""
    signs: Mapping[bytes, tuple[int, int]]
    """The operators that give points."""
    operands: str
    masks: Mapping[str, Callable[[Node], Node | None]]
    """What a node takes out of the count of lines."""


def flat(cyclomatic: int, cognitive: int) -> Points:
    return lambda node, depth: (cyclomatic, cognitive)


def itself(node: Node) -> Node:
    return node


def unnamed(node: Node) -> bool:
    return not node.is_named


def docstring(owner: Node) -> Node | None:
    body = owner.child_by_field_name("body") or owner
    first = next((child for child in body.named_children if child.type != "comment"), None)
    if first is None or first.type != "expression_statement":
        return None
    return first if [child.type for child in first.named_children] in (["string"], ["concatenated_string"]) else None


def rust_function(node: Node, depth: int) -> tuple[int, int]:
    own = descend(node, stop={"closure_expression", "function_item"})
    return 1, field(node, "name") in (field(each, "function") for each in own if each.type == "call_expression")


def rust_jump(node: Node, depth: int) -> tuple[int, int]:
    return 0, any(child.type == "label" for child in node.named_children)


def haskell_case(node: Node, depth: int) -> tuple[int, int]:
    alternatives = sum(each.type == "alternative" for each in descend(node, stop={"case", "lambda_case"}))
    return max(0, alternatives - 1), depth + 1


def haskell_guards(node: Node, depth: int) -> tuple[int, int]:
    previous = node.parent.prev_named_sibling if node.parent else None
    continues = previous and any(child.type == "guards" for child in previous.named_children)
    return 1, 1 if continues else depth + 1


RULES = {
    "python": Rules(
        decisions="if_statement for_statement while_statement except_clause conditional_expression for_in_clause "
        "if_clause",
        nesters="match_statement",
        points={
            "function_definition": flat(1, 0),
            "assert_statement": flat(1, 0),
            "elif_clause": flat(1, 1),
            "match_statement": lambda node, depth: (0, depth + 1),
            "case_clause": lambda node, depth: (text(node.named_child(0)) != "_", 0),
        },
        operators="assignment augmented_assignment binary_operator boolean_operator comparison_operator "
        "named_expression unary_operator",
        is_sign=unnamed,
        signs={b"and": (1, 1), b"or": (1, 1)},
        operands="identifier integer float string concatenated_string true false none ellipsis",
        masks={"comment": itself, "module": docstring, "class_definition": docstring, "function_definition": docstring},
    ),
    "rust": Rules(
        decisions="if_expression match_expression for_expression while_expression loop_expression",
        nesters="",
        points={"function_item": rust_function, "break_expression": rust_jump, "continue_expression": rust_jump},
        operators="assignment_expression compound_assignment_expr binary_expression unary_expression range_expression",
        is_sign=unnamed,
        signs={b"&&": (1, 1), b"||": (1, 1)},
        operands="identifier integer_literal float_literal string_literal raw_string_literal char_literal "
        "boolean_literal",
        masks={"line_comment": itself, "block_comment": itself},
    ),
    "typescript": Rules(
        decisions="if_statement for_statement for_in_statement while_statement do_statement catch_clause switch_case "
        "ternary_expression",
        nesters="",
        points={
            "function_declaration": flat(1, 0),
            "generator_function_declaration": flat(1, 0),
            "function_expression": flat(1, 0),
            "generator_function": flat(1, 0),
            "arrow_function": flat(1, 0),
            "method_definition": flat(1, 0),
        },
        operators="assignment_expression augmented_assignment_expression binary_expression unary_expression "
        "update_expression ternary_expression",
        is_sign=unnamed,
        signs={b"&&": (1, 1), b"||": (1, 1), b"??": (1, 0), b"??=": (1, 0)},
        operands="identifier number string template_string regex true false null undefined",
        masks={"comment": itself},
    ),
    "haskell": Rules(
        decisions="conditional",
        nesters="case lambda_case guards",
        points={"function": flat(1, 0), "case": haskell_case, "lambda_case": haskell_case, "guards": haskell_guards},
        operators="infix prefix",
        is_sign=lambda node: node.type == "operator",
        signs={b"&&": (1, 1), b"||": (1, 1), b"<|>": (1, 1)},
        operands="variable constructor integer float char string",
        masks={"comment": itself},
    ),
}
