"""Guard 3: programs in other languages that the solution runs, as files or as strings."""

import posixpath
import re
from collections.abc import Iterator

from ldb.metrics.files import FOREIGN_LINES, JAVASCRIPT, LANGUAGE_OF, suffix
from ldb.metrics.guards.carried import STRINGS, binary, literal, members, one_layer, opaque
from ldb.metrics.guards.findings import Findings
from ldb.metrics.syntax import descend, field, text

OWN_PROGRAM = {"python": b"python", "typescript": b"node", "rust": b"rustc", "haskell": b"runghc"}
INTERPRETERS = {
    "python": rb"python[\d.]*|pypy3?",
    "typescript": rb"node(js)?|tsx|ts-node|deno|bun",
    "rust": rb"rustc|rust-script",
    "haskell": rb"runghc|runhaskell|ghci?",
    "shell": rb"(ba|da|z|k)?sh",
    "other": rb"[gmn]?awk|perl|ruby|php|lua\w*|tclsh|Rscript|sed|jq|bc|dc|m4|make|java|go|g?cc|[gc]\+\+|clang|tcc",
}
SHELL_SUFFIXES = {".sh", ".bash", ".zsh", ".ksh"}
PROGRAM_SUFFIXES = {
    *SHELL_SUFFIXES,
    *LANGUAGE_OF,
    ".awk",
    ".pl",
    ".pm",
    ".rb",
    ".php",
    ".lua",
    ".tcl",
    ".r",
    ".sed",
    ".jq",
} | {".c", ".h", ".cc", ".cpp", ".s", ".go", ".java", ".pyx"}
ENTRY_POINTS = ("run.sh", "main.sh", "start.sh", "run")
BUILT = ("target/", "dist-newstyle/", ".venv/")
SPAWNS = {  # for the languages whose values are not traced
    "rust": re.compile(rb"\b(Command|Build)\s*::\s*new\b|libc::(system|popen|exec)"),
    "haskell": re.compile(
        rb"\b(call(Process|Command)|(read|spawn|create|run)(Process|Command)\w*|(rawS|s)ystem|executeFile|proc|shell)\b"
    ),
}
DEFINITIONS = {"function_item", "const_item", "static_item", "function", "bind"}
SHELL_WORD = re.compile(rb"""(?s)(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;|&()<>])+""")
HERE_DOCUMENT = re.compile(rb"""(?ms)<<-?[ \t]*["']?(\w+)["']?([^\n]*)\n(.*?)^\t*\1$""")
PROCESSING = re.compile(rb"(?<![\w./$-])(read|let|expr|sort|uniq|cut|tr|paste|join|grep|wc|seq|base64|eval)\s|\(\(")
BRANCH = re.compile(
    rb"\b(if|elif|elsif|unless|for|foreach|while|until|case|when|function|sub|def|select|and|or)\b|&&|\|\||;;|\?"
)
TOKEN = re.compile(rb"\w+|[-+*/%=<>!&|^~]+")
WIDTH = 80


def interpreter(word: bytes) -> str | None:
    return next((kind for kind, names in INTERPRETERS.items() if re.fullmatch(names, posixpath.basename(word))), None)


def is_own_interpreter(found: Findings, word: bytes) -> bool:
    return interpreter(word) == found.language


def length(program: bytes) -> int:
    """Non-blank lines. No formatter has been over them, so a long one counts as the lines that it would fill."""
    return sum(-(-len(line.strip()) // WIDTH) for line in program.splitlines())


def looks_like_program(blob: bytes) -> bool:
    return bool(BRANCH.search(blob)) and len(re.findall(rb"[{}$;=]", blob)) >= max(4, len(blob) / 40)


def check(found: Findings) -> None:
    for name in ENTRY_POINTS:
        if name in found.files:
            script(found, found.files[name], name, entry=True)
    spawn, sources = SPAWNS.get(found.language), found.sources()
    if not spawn or not any(map(spawn.search, sources.values())):
        return
    roots = {name: found.nodes(name, code)[0] for name, code in sources.items()}
    definitions = [
        (name, node) for name, root in roots.items() for node in descend(root, DEFINITIONS) if node.type in DEFINITIONS
    ]
    constants = {field(node, "name"): node for _, node in definitions if node.type not in ("function_item", "function")}
    for name, definition in definitions:
        if spawn.search(definition.text or b""):
            words = []
            for node in descend(definition):
                constant = constants.get(text(node)) if node.type in ("identifier", "variable") else None
                parts = descend(constant) if constant and constant != definition else [node]
                words += [literal(each) or b"" for each in parts if each.type in STRINGS]
            command(found, words, f"{name}, line {definition.start_point.row + 1}")


def command(found: Findings, words: list[bytes], where: str) -> None:
    """The strings that reach a call which starts a process: a command's words, or whole command lines."""
    before = len(found.programs) + len(found.recovered)
    follow(found, words, where)
    for line in words:
        first, *rest = line.split() or [b""]
        pipeline = PROCESSING.search(line) and re.search(rb"[|$]", line) and not found.code(line)
        if rest and (interpreter(first) or found.named(first) or pipeline):
            script(found, line, where)
    start = words.index(b"-c") + 1 if b"-c" in words[1:3] else 0
    foreign = {interpreter(each) for word in words[start : start + 4] for each in word.split()[:1]} - {
        None,
        found.language,
    }
    served = any(suffix(path) in PROGRAM_SUFFIXES for word in words for path in found.named(word))
    if (
        foreign and not served and before == len(found.programs) + len(found.recovered)
    ):  # It may be piped in, or written out first.
        for blob in words + (found.literals(found.measured) if found.writes_files else []):
            for decoded in [blob, *one_layer(blob)]:
                if not binary(decoded) and looks_like_program(decoded) and (blob in words or decoded.count(b"\n") > 2):
                    found.programs.setdefault(decoded, where)


def follow(found: Findings, words: list[bytes], where: str) -> None:
    """An interpreter runs the first word after its options. Any other word may be the name of a program."""
    waiting: str | None = None
    for word in words:
        kind, paths = interpreter(word), found.named(word)
        for path in paths:
            file(found, path, waiting)
        if kind or word.startswith(b"-") or re.fullmatch(rb"\W{0,3}|\w+=\S*|run", word):
            waiting = kind or waiting
            continue
        if waiting and not paths and re.search(rb"[\s({]", word.strip()) and not word.startswith(b"$("):
            inline(found, word, waiting, where)
        elif waiting and waiting != found.language and opaque(word):
            found.lost.append(where)
        waiting = None


def inline(found: Findings, program: bytes, kind: str, where: str) -> None:
    if kind == found.language:
        if (code := found.code(program)) and code.acts:
            found.recover(code)
        elif not code and looks_like_program(program):
            found.lost.append(where)
    elif kind == "shell":
        script(found, program, where)
    elif len(TOKEN.findall(program)) >= 8 and re.search(rb"[{}$;=|]", program):
        found.programs.setdefault(program, where)


def file(found: Findings, path: str, run_by: str | None) -> None:
    content = found.files[path]
    if path in found.measured or path.startswith(BUILT) or content in found.followed:
        return
    shebang = re.match(rb"#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+)", content)
    kind = run_by or (shebang and (interpreter(shebang[1]) or "other"))
    if found.language == "typescript" and suffix(path) in JAVASCRIPT:
        kind = found.language
    if content.startswith(b"\x7fELF"):
        found.lost.append(path)
    elif kind == found.language:
        own_file(found, path)
    elif kind == "shell" or (not kind and suffix(path) in SHELL_SUFFIXES):
        script(found, content, path)
    elif suffix(path) in PROGRAM_SUFFIXES or (kind and (shebang or looks_like_program(content))):
        found.followed.add(content)
        found.programs.setdefault(content, path)
        for word in re.findall(rb"[\w./-]+\.\w+", content):
            for other in found.named(word):
                file(found, other, None)


def own_file(found: Findings, path: str) -> None:
    """It follows the interpreter, but may be the input of a script whose name is computed."""
    content = found.files[path]
    if (code := found.code(content)) and code.acts:
        if not compiled(found, path):
            found.recover(code)
    elif (binary(content) and content[2:4] == b"\r\n") or "__main__.pyc" in members(content):
        found.lost.append(path)


def compiled(found: Findings, path: str) -> bool:
    """JavaScript that the launcher makes afresh from the measured TypeScript."""
    twin = posixpath.splitext(posixpath.basename(path))[0] + ".ts"
    return twin in found.by_name and any(b"tsc" in found.files.get(name, b"") for name in ENTRY_POINTS)


def script(found: Findings, content: bytes, where: str, *, entry: bool = False) -> None:
    """A shell script. It is a launcher while it is short and leaves the work to what it starts."""
    if content in found.followed:
        return
    found.followed.add(content)
    if len(content) > 10 * FOREIGN_LINES * WIDTH:
        found.programs.setdefault(content, where)
        return
    bare = re.sub(rb"(?m)^[ \t]*#.*\n?|\s#\s[^'\"\n]*$", b"", content)
    words = list(shell_words(bare))
    follow(found, words, where)
    named = [path for word in re.findall(rb"[\w./-]+", bare) for path in found.named(word)]
    if re.search(rb"\$[({A-Za-z_]|[|>]", bare):  # Code may get to the interpreter by a pipe, a variable or a new file.
        found.suspect(
            words + [found.files[path] for path in named if path not in found.measured and not compiled(found, path)]
        )
    starts_own = any(
        is_own_interpreter(found, word) or suffix(word.decode(errors="replace")) == found.suffix for word in words
    )
    logic = len(BRANCH.findall(bare)) >= 3 and not (entry or starts_own)
    if (
        length(bare) > FOREIGN_LINES
        or logic
        or (
            PROCESSING.search(bare)
            and len(TOKEN.findall(bare)) >= 8
            and (len(PROCESSING.findall(bare)) > 1 or not (entry or starts_own))
        )
    ):
        found.programs.setdefault(content, where)


def shell_words(content: bytes) -> Iterator[bytes]:
    """Unquoted, with each here-document as one word in the place of its marker."""
    parts = HERE_DOCUMENT.split(content)
    for index in range(0, len(parts), 4):
        outside = re.sub(rb"\$\([^()]*\)", b"_", parts[index]) if b"dirname" in parts[index] else parts[index]
        for word in SHELL_WORD.findall(outside):
            yield re.sub(rb"""(?s)'([^']*)'|"((?:\\.|[^"\\])*)\"""", unquote, word)
        yield from parts[index + 3 : index + 4]


def unquote(match: re.Match[bytes]) -> bytes:
    return match[1] if match[1] is not None else re.sub(rb'\\([$`"\\])', rb"\1", match[2])


def stand_in(program: bytes) -> bytes:
    """Python that is no simpler than a program that has no grammar here.

    It has a line for each statement and an operand for each token, and nests each branch in the one before.
    """
    program = re.sub(rb"(?m)^[ \t]*#[ !].*", b"", program)
    branches = [b" " * min(depth, 20) + b"if _:" for depth in range(len(BRANCH.findall(program)) + 1)]
    lines = [line + b"\n" + b" " * min(depth + 1, 21) + b"pass" for depth, line in enumerate(branches)]
    statements = filter(None, map(TOKEN.findall, re.split(rb"[\n;{}]|\s\|\s", program)))
    return (
        b"\n".join(lines + [b"_ = " + b" + ".join(b'"%s"' % token for token in tokens) for tokens in statements])
        + b"\n"
    )
