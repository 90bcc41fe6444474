"""The four metrics as radon and cognitive-complexity see them. Python only."""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import decode_source

from cognitive_complexity.api import get_cognitive_complexity
from radon.metrics import h_visit_ast
from radon.raw import analyze
from radon.visitors import ComplexityVisitor

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def as_function(module: ast.Module) -> ast.FunctionDef:
    """cognitive-complexity takes only functions, and a script's top-level code has to count too."""
    function = ast.parse("def _(): pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = [node for node in module.body if not isinstance(node, (*FUNCTIONS, ast.ClassDef))]
    return function


def outermost_functions(module: ast.Module) -> Iterator[ast.AST]:
    stack = list(module.body)
    while stack:
        if isinstance(node := stack.pop(), FUNCTIONS):
            yield node
        elif isinstance(node, ast.ClassDef):
            stack += node.body


def cyclomatic(module: ast.Module) -> int:
    """Top-level code and every function. radon's own total for a module leaves closures out."""
    top = ComplexityVisitor.from_ast(module, off=False).complexity
    functions = (node for node in ast.walk(module) if isinstance(node, FUNCTIONS))
    return top + sum(ComplexityVisitor.from_ast(function).functions[0].complexity for function in functions)


def measure(files: Mapping[str, bytes]) -> tuple[int, int, int, float]:
    lines = branches = cognitive = volume = 0
    for name, code in files.items():
        module = ast.parse(code, name)
        lines += analyze(decode_source(code)).sloc
        branches += cyclomatic(module)
        cognitive += sum(map(get_cognitive_complexity, [as_function(module), *outermost_functions(module)]))
        volume += h_visit_ast(module).total.volume
    return lines, branches, cognitive, round(float(volume), 2)
