"""Guard 2 at run time: what Python and TypeScript hand to their own interpreter."""

import re
import unicodedata
from collections.abc import Callable

from ldb.metrics.files import suffix
from ldb.metrics.guards import programs
from ldb.metrics.guards.carried import binary, decodings, embedded, opaque
from ldb.metrics.guards.findings import Findings, disguised
from ldb.metrics.guards.flow import Flow, Origins, Place
from ldb.metrics.guards.shapes import MEMBERS, NAMES, arguments, last_name, part
from ldb.metrics.syntax import text

Handler = Callable[[Findings, Origins, str, int], None]
"""Judges what reaches one call. It is also told where that call is, and how deeply nested."""

WORD = re.compile(rb"[\w./:<>*-]{0,40}|\W{0,8}")
MESSAGE = re.compile(rb"[\w'\"<(][ -<>-~]{0,200} [a-z]{2,}[ .][ -<>-~]{0,200}")
FILE_NAME = re.compile(rb"[\w./-]*\w\.\w{1,5}")
PICKLED_CODE = re.compile(
    rb"(?s)builtins?_*.{1,8}(exec|eval)|(posix|os).{1,4}system|CodeType|_create_code|_make_function"
)
CIPHERS = {"chr", "bytes", "bytearray", "translate", "fromCharCode", "fromCodePoint", "decrypt"}
SLACK = 60
"""Bytes of separators, names and the like that may go unexplained beside the code."""


def joined(blobs: list[bytes]) -> list[bytes]:
    """Code may be carried line by line, or chunk by chunk."""
    parts = [blob for blob in blobs if blob.strip()]
    chunks = [blob for blob in parts if len(blob) > 12]
    return [b"\n".join(parts), b"".join(parts), b"".join(chunks)] if len(parts) > 1 else []


def evaluates(found: Findings, origins: Origins, where: str, depth: int) -> None:
    paths = [path for blob in origins.literals for path in found.named(blob)]
    texts = [blob for blob in origins.literals if not found.named(blob)]
    data = [found.files[path] for path in paths if path not in found.measured]
    own = {path: found.measured[path] for path in paths if path in found.measured}
    reads_itself = origins.own_text and not paths and not any(map(FILE_NAME.fullmatch, texts))
    comments = found.suspect(found.comments(found.measured if reads_itself else own), depth)
    found.suspect(
        (piece for blob in data if not ((code := found.code(blob)) and code.acts) for piece in embedded(blob)), depth
    )
    if origins.input or origins.unknown:
        unread = found.suspect(texts + data, depth)
        if not any(code.substantial for blob in texts if (code := found.code(blob))):
            found.suspect(joined([blob for blob in texts if not WORD.fullmatch(blob)]), depth)
        if any(map(disguised, unread)):
            found.lost.append(where)
        if not origins.input and not texts and not data:
            found.suspect(found.literals(found.measured), depth)
        return
    carried_texts(found, texts, where, depth)
    for blob in data:
        if code := found.code(blob):  # It may also be a table, or a sample of the input.
            if code.acts:
                found.recover(code, depth)
            inner = {found.any_name: code.text}
            found.suspect(found.literals(inner) + found.comments(inner), depth)
        elif disguised(blob) or origins.names & CIPHERS:
            found.lost.append(where)
    if not paths and not any(map(FILE_NAME.fullmatch, texts)):
        anything(found, origins, where, depth)
    elif not paths:
        found.suspect(found.data(), depth)
    if reads_itself and not found.recovered and (origins.names & CIPHERS or any(map(disguised, comments))):
        found.lost.append(where)


def carried_texts(found: Findings, texts: list[bytes], where: str, depth: int) -> None:
    """Nothing but these reaches the interpreter, so all of them have to be accounted for."""
    pieces = [blob for blob in texts if not WORD.fullmatch(blob) or ((code := found.code(blob)) and code.acts)]
    codes = [code for blob in pieces if (code := found.code(blob))]
    unread = sum(len(blob) for blob in pieces if not found.code(blob) and not MESSAGE.fullmatch(blob))
    for whole in filter(None, map(found.code, joined(pieces) + joined(texts))):
        if whole.acts and whole.tokens >= sum(code.tokens for code in codes):
            codes, unread = [whole], 0
            break
    for code in codes:
        if code.acts or code.operators > 1:
            found.recover(code, depth)
        inner = {found.any_name: code.text}  # It may be unquoted or uncommented on its way.
        if any(map(disguised, found.suspect(found.literals(inner) + found.comments(inner), depth))) and not code.acts:
            found.lost.append(where)
    if unread > SLACK:
        found.lost.append(where)


def anything(found: Findings, origins: Origins, where: str, depth: int) -> None:
    """What runs here cannot be traced, so every program that the solution carries counts."""
    unread = found.suspect(found.literals(found.measured), depth)
    found.suspect(found.comments(found.measured) + found.data(), depth)
    if any(map(opaque, unread)) and not found.recovered:
        found.lost.append(where)


def loads(found: Findings, origins: Origins, where: str, depth: int) -> None:
    """A module by its path, which the solution may have written a moment before."""
    paths = [path for blob in origins.literals for path in found.named(blob)]
    for path in paths:
        if path not in found.measured and suffix(path) != ".json":
            if origins.input or origins.unknown:
                found.suspect([found.files[path]], depth)
            else:
                found.runs(found.files[path], where, depth)
    if any(blob.startswith(b"data:") for blob in origins.literals):
        evaluates(found, origins, where, depth)
    found.suspect(origins.literals, depth)
    if not (paths or origins.input or origins.unknown) and found.writes_files:
        found.suspect(found.literals(found.measured) + found.data(), depth)


def unpickles(found: Findings, origins: Origins, where: str, depth: int) -> None:
    blobs = origins.literals + [
        found.files[path] for blob in origins.literals for path in found.named(blob) if path not in found.measured
    ]
    if any(PICKLED_CODE.search(decoded) for blob in blobs for decoded in decodings(blob)):
        found.lost.append(where)


def links(found: Findings, origins: Origins, where: str, depth: int) -> None:
    """Machine code or bytecode."""
    blobs = [found.files[path] for blob in origins.literals for path in found.named(blob)]
    if any(map(binary, blobs)) or any(map(opaque, origins.literals)):
        found.lost.append(where)


def spawns(found: Findings, origins: Origins, where: str, depth: int) -> None:
    own = [programs.OWN_PROGRAM[found.language]] if origins.names & {"executable", "execPath", "fork"} else []
    programs.command(found, own + origins.literals, where)
    if own or any(programs.is_own_interpreter(found, word) for blob in origins.literals for word in blob.split()[:1]):
        unread = found.suspect(origins.literals, depth)
        if {b"-c", b"-e", b"--eval"} & set(origins.literals) and any(map(disguised, unread)):
            found.lost.append(where)
        if found.writes_files and not any(map(found.named, b" ".join(origins.literals).split())):
            found.suspect(found.literals(found.measured), depth)


BUILTIN = r"(?:(?:builtins|__builtins__|globalThis|global|\?\.__builtins__|globals\(\)\.__builtins__)\.(?:__dict__\.)?)"
SINKS: dict[str, list[tuple[str, slice, Handler]]] = {  # what is called, which of its arguments matter, their judge
    "python": [
        (
            rf"{BUILTIN}?(exec|eval|compile)|{BUILTIN}\?|types\.(Function|Lambda|Code)Type|timeit\.(timeit|repeat|Timer)",
            slice(1),
            evaluates,
        ),
        (r"(cProfile|profile|pdb|bdb)\.run(ctx|eval)?|code\.Interactive\w+\(\)\.(run\w+|push)", slice(1), evaluates),
        (r"doctest\.(run_docstring_examples|testfile|debug_src|debug_script)", slice(1), evaluates),
        (
            r"runpy\.run_path|py_compile\.compile|(.*\.)?(spec_from_file_location|Source(less)?FileLoader|load_source)",
            slice(None),
            loads,
        ),
        (r"(_?pickle|dill|cloudpickle|joblib)\.(loads?|Unpickler)", slice(1), unpickles),
        (r"ctypes\.(\w*DLL|\w+\.LoadLibrary)|.*\.(ExtensionFileLoader|dlopen)", slice(1), links),
        (
            r"subprocess\.(run|call|check_\w+|Popen|get\w*output)|os\.(system|popen|(posix_)?spawn\w*|exec\w+)",
            slice(None),
            spawns,
        ),
        (
            r"asyncio\.create_subprocess_\w+|pty\.spawn|subprocess\.Popen\(\)\.(communicate|stdin\.write)",
            slice(None),
            spawns,
        ),
    ],
    "typescript": [
        (
            rf"{BUILTIN}?eval|(globalThis|global)\.\?|vm\.(runIn\w+|Script|compileFunction|SourceTextModule)|.*\._compile",
            slice(1),
            evaluates,
        ),
        (rf"{BUILTIN}?Function|(\?|.*\(\)|.*\.constructor)\.constructor", slice(None), evaluates),
        (r"require|import|module\.createRequire\(\)|(worker_threads\.)?Worker", slice(1), loads),
        (r"WebAssembly\.(instantiate|compile|Module)|process\.dlopen", slice(None), links),
        (r"child_process\.(exec\w*|spawn\w*|fork)", slice(None), spawns),
    ],
}
HINT = {
    "python": re.compile(
        rb"(?<![.\w])(exec|eval|compile)\b|builtins|Type\(|timeit|rofile\.|[pb]db|Interactive|doctest|runpy|py_compile|importlib|load_source"
        rb"|pickle|dill|joblib|ctypes|dlopen|subprocess|system|popen|spawn|exec[lv]|__import__"
    ),
    "typescript": re.compile(
        rb"\beval\b|\bFunction\b|\.constructor|\bvm\b|_compile|[rR]equire\(|import\(|Worker|WebAssembly|dlopen|child_process|global(This)?\b"
    ),
}
EVALUATORS = {"python": ("exec", "eval"), "typescript": ("eval",)}
NOT_THE_COMMAND = re.compile(r"(cwd|env|encoding|errors|stdout|stderr|timeout)\s*=")


def check(found: Findings) -> None:
    sources = found.sources()
    spelling = unicodedata.normalize(
        "NFKC", b"\n".join(sources.values()).decode(errors="replace")
    )  # As Python reads names.
    if not HINT[found.language].search(spelling.encode()):
        return
    flow = Flow({name: found.nodes(name, code)[0] for name, code in sources.items()})
    sinks = [(re.compile(pattern), chosen, handler) for pattern, chosen, handler in SINKS[found.language]]
    judged = set()
    for call in (call for calls in flow.calls.values() for call in calls):
        callee, given = part(call.node, "function", "constructor"), arguments(call.node)
        assert callee
        name = (
            "import"
            if callee.type == "import"
            else re.sub(r"\.(call|apply|__call__)$", "", flow.qualified(call.at(callee)))
        )
        where = f"{call.file}, line {call.node.start_point.row + 1}"
        for pattern, chosen, handler in sinks:
            if pattern.fullmatch(name) and (key := (call.node.text, *call[1:])) not in judged:
                judged.add(key)
                relevant = [each for each in given[chosen] if not NOT_THE_COMMAND.match(text(each))]
                origins = flow.origins(map(call.at, relevant))
                origins.names.add(last_name(callee))
                if name.endswith("Worker") and "eval" in text(call.node):
                    handler = evaluates
                if call.file not in found.measured and handler is evaluates and not origins.input:
                    handler = anything
                handler(found, origins, where, call.depth)
        passed_on(found, flow, call, where)
    for place in flow.evaluators:  # Kept in a table, say, from where any call might take it.
        holder = place.node.parent
        followed = holder and holder.type in (
            "assignment",
            "variable_declarator",
            "keyword_argument",
            "sequence_expression",
        )
        if not followed and flow.qualified(place) in EVALUATORS[found.language]:
            found.suspect(found.literals(found.measured), place.depth)


def passed_on(found: Findings, flow: Flow, call: Place, where: str) -> None:
    """`map(exec, texts)`, `texts.forEach(eval)`, `Thread(target=exec, args=[text])`."""
    given = [part(each, "value") or each for each in arguments(call.node)]
    evaluators = [
        each for each in given if each.type in NAMES | MEMBERS and last_name(each) in EVALUATORS[found.language]
    ]
    if any(
        flow.qualified(call.at(each)).removeprefix("builtins.") in EVALUATORS[found.language] for each in evaluators
    ):
        origins = flow.origins(call.at(each) for each in [call.node.named_children[0], *given])
        origins.unknown = True
        evaluates(found, origins, where, call.depth)
