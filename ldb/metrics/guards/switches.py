"""Guard 1: whatever switches the formatter off is dropped."""

import re

from tree_sitter import Node

from ldb.metrics.syntax import descend, parse, text

HINT = re.compile(rb"(?i)fmt|yapf|isort|noqa|ruff|prettier-ignore|molu_")
SWITCH = {  # language: the types of node, and what such a node says when it is a switch
    "python": ({"comment"}, re.compile(r"#\s*(fmt:\s*(off|skip)|yapf:\s*disable)\b")),
    "rust": (
        {"attribute_item", "inner_attribute_item"},
        re.compile(r"(?s)^[^\"]*\brustfmt\W*(::\W*|_)(r#)?skip\b|cfg_attr.*rustfmt\W*(::|_)\W*(r#)?skip\b"),
    ),
    "typescript": ({"comment"}, re.compile(r"^/[/*]\s*prettier-ignore\s*(\*/)?$")),
    "haskell": ({"comment"}, re.compile(r"^\{-\s*(OR|FOUR)MOLU_(DIS|EN)ABLE")),
}
SORTER_OFF = re.compile(
    r"isort:\s*(off|skip)|(?i:noqa)\s*:[\w\s,]*\bI0*1?\b|ruff\s*:\s*[\w-]+\s*\[[^]]*(\bI001|unsorted-imports)"
)
ALL_RULES_OFF = re.compile(r"(?i)#\s*(?P<file>(ruff|flake8)\s*:\s*)?noqa(?!\s*:|\w)")
IMPORTS = ("import_statement", "import_from_statement", "future_import_statement")


def switched_on(name: str, code: bytes, language: str) -> bytes:
    if language not in SWITCH or not HINT.search(code):
        return code
    kinds, switch = SWITCH[language]
    nodes = list(descend(parse(name, code)))
    dropped = [node for node in nodes if node.type in kinds and switch.search(text(node))]
    if language == "python":
        dropped += sorter_switches(nodes)
    kept, position = [], 0
    for start, end in sorted(node.byte_range for node in dropped):
        kept.append(code[position:start])
        position = max(position, end)
    return b"".join([*kept, code[position:]])


def sorter_switches(nodes: list[Node]) -> list[Node]:
    """ruff's import sorter gives each name a line. Stopping it matters only if some import has several names."""
    imports = [node for node in nodes if node.type in IMPORTS]
    blocks: list[list[Node]] = []
    for node in imports:
        previous = node.prev_named_sibling
        while previous and previous.type == "comment":
            previous = previous.prev_named_sibling
        if not (previous and previous.type in IMPORTS):
            blocks.append([])
        blocks[-1].append(node)
    crowded = [block for block in blocks if any(len(node.children_by_field_name("name")) > 1 for node in block)]
    if not crowded:
        return []
    first_rows = {block[0].start_point.row for block in crowded}  # Where ruff looks for a block's `noqa`.

    def stops_sorter(comment: Node) -> bool:
        blanket = ALL_RULES_OFF.search(text(comment))
        return bool(
            SORTER_OFF.search(text(comment)) or (blanket and (blanket["file"] or comment.start_point.row in first_rows))
        )

    return [node for node in nodes if node.type == "comment" and stops_sorter(node)]
