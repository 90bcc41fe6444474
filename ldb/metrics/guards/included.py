"""Guard 2 before the program runs: files that the compiler or the module loader takes in, whatever their suffix."""

import posixpath
import re
import textwrap

from tree_sitter import Node

from ldb.metrics.files import JAVASCRIPT, in_tool_folder, suffix
from ldb.metrics.guards import programs
from ldb.metrics.guards.carried import STRINGS, binary, decodings, literal, members, opaque
from ldb.metrics.guards.findings import Findings
from ldb.metrics.syntax import descend, field, text

ESCAPING_CODEC = re.compile(
    rb"(?i)\A(.*\n)?[ \t\f]*#.*?coding[:=][ \t]*(\S*escape|u(tf)?[-_]?7|unicode.1.1|hz|iso.?2022|idna|punycode)"
)
IMPORT = re.compile(rb"\bfrom +[\w.]+ +import +[\w, ]*|\bimport +[\w., ]+|(?:_module|__import__)\([\"'][\w.]+")
WRITES = re.compile(rb"""(?m)^.{0,200}(?:\b(?:write|copy|rename|move)\w*\(|open\(.{0,99}["'][wxa]b?["']).*""")
MODULE_FILE = re.compile(rb"""["'/](\w+)\.py["']""")
IMPORT_HOOK = re.compile(rb"SOURCE_SUFFIXES|path_hooks|meta_path|FileFinder")
UNPACKS = re.compile(rb"sys\.path|__path__|PYTHONPATH|addsitedir|zipimport|unpack_archive|\.extract")
SCRIPTS = (*JAVASCRIPT, ".mts", ".cts")
PASS_THROUGH = re.compile(r"[\s{}();]*(\$[\s(]*\$?\w+[\s);,*+]*)[\s{}();]*")
PLATFORM = re.compile(rb"MIN_VERSION|__GLASGOW|_HOST_|WORD_SIZE|_WIN")
CONDITIONAL = re.compile(rb"(?m)^#[ \t]*(if\w*|elif|else|endif)\b.*")


def take(found: Findings, word: bytes, where: str) -> None:
    for path in found.named(word):
        if path not in found.measured:
            found.runs(found.files[path], where)


def untraced(found: Findings, makers: dict[str, bytes], where: str) -> None:
    """These sources make code, out of anything that they carry or name."""
    literals = found.literals(makers)
    named = [found.files[path] for word in literals for path in found.named(word) if path not in found.measured]
    if any(map(opaque, found.suspect(literals + named))):
        found.lost.append(where)


def python(found: Findings) -> None:
    """Modules that are imported from something other than a `.py` file of the workspace."""
    found.lost += [name for name, code in found.measured.items() if ESCAPING_CODEC.match(code)]
    source = b"\n".join(found.sources().values())
    imported = {word.decode() for line in IMPORT.findall(source) for word in re.findall(rb"\w+", line)}
    missing = {name for name in imported if f"{name}.py" not in found.by_name}
    for path, content in found.files.items():
        folder, kind = posixpath.dirname(path), suffix(path)
        if path in found.measured:
            continue
        if kind == ".pyc" and folder.endswith("__pycache__"):
            if content[4:5] in (b"\1", b"\3") and not in_tool_folder(posixpath.dirname(folder)):
                found.lost.append(path)  # An import writes no such file, but runs it in place of the source.
        elif kind in (".pyc", ".so", ".pyx") and module_name(path) in (missing if kind == ".pyc" else imported):
            found.lost.append(path)
        elif (kind == ".pth" and b"addsitedir" in source) or (
            module_name(path) in missing and IMPORT_HOOK.search(source)
        ):
            found.suspect([content])
        elif UNPACKS.search(source):
            archive(found, content, missing, path)
    if written := missing & {name.decode() for line in WRITES.findall(source) for name in MODULE_FILE.findall(line)}:
        untraced(found, found.measured, f"{min(written)}.py")
    if found.writes_files and UNPACKS.search(source):
        for blob in found.literals(found.measured):
            archive(found, blob, missing, "a string")


def module_name(path: str) -> str:
    folder, name = posixpath.split(path)
    return posixpath.basename(folder) if name.startswith("__init__.") else name.partition(".")[0]


def archive(found: Findings, blob: bytes, modules: set[str], where: str) -> None:
    for decoded in decodings(blob) if binary(blob) or opaque(blob) else []:
        kinds = {suffix(name) for name in members(decoded) if module_name(name) in modules}
        if ".py" in kinds:
            found.runs(decoded, where)
        elif ".pyc" in kinds:
            found.lost.append(where)


def typescript(found: Findings) -> None:
    """Node runs a file of any suffix, and finds `./x.js` by the name `./x`, which the published rule does not."""
    waiting, seen = list(found.measured), set(found.measured)
    while waiting:
        name = waiting.pop()
        readable = name if name in found.measured or suffix(name) in JAVASCRIPT else found.any_name
        for specifier in filter(None, map(module_specifier, found.nodes(readable, found.files[name]))):
            for path in resolve(found, name, specifier):
                if path in seen or suffix(path) == ".json":
                    continue
                seen.add(path)
                if suffix(path) in SCRIPTS or binary(found.files[path]):
                    found.runs(found.files[path], path)
                elif (code := found.code(found.files[path])) and code.acts:
                    found.recover(code)
                waiting.append(path)


def module_specifier(node: Node) -> str | None:
    if node.type == "call_expression" and field(node, "function") in ("require", "import"):
        given = node.child_by_field_name("arguments")
        source = given.named_child(0) if given and given.named_child_count else None
    else:
        source = node.child_by_field_name("source")
    return (literal(source) or b"").decode(errors="replace") if source and source.type in STRINGS else None


def resolve(found: Findings, importer: str, specifier: str) -> list[str]:
    if specifier.startswith("data:"):
        found.runs(specifier.encode(), importer)
    if not specifier.startswith((".", "/")):
        package = f"/node_modules/{specifier}"
        return [
            path
            for path in found.files
            if suffix(path) in SCRIPTS and re.search(rf"{re.escape(package)}[/.]", f"/{path}")
        ]
    base = posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier.partition("?")[0])).removeprefix(
        "/workspace/"
    )
    bases = [base, base.removesuffix(".js"), posixpath.normpath(f"{base}/index")]
    candidates = [each + end for each in bases for end in (".ts", ".tsx", "", *SCRIPTS)] + [re.sub(r"js$", "ts", base)]
    return [path for path in candidates if path in found.files][:1]


def rust(found: Findings) -> None:
    for path, manifest in found.files.items():
        if posixpath.basename(path) == "Cargo.toml":
            for word in re.findall(rb"""\b(?:path|build)["']?\s*=\s*["']+([^"'\n]+)""", manifest):
                take(found, word, path)
    sources = {
        name: code for name, code in found.sources().items() if re.search(rb"include\b|path\s*=|macro_rules", code)
    }
    nodes = [(name, node) for name, code in sources.items() for node in found.nodes(name, code)]
    pass_through = {
        field(node, "name") for _, node in nodes if node.type == "macro_definition" and passes_through(node)
    }
    renamed = re.findall(rb"\binclude\s+as\s+(\w+)", b"".join(sources.values()))
    for name, node in nodes:
        macro = field(node, "macro").rpartition("::")[2] if node.type == "macro_invocation" else None
        if macro in ("include", *map(bytes.decode, renamed)) or (
            node.type == "attribute" and re.match(r"(?s)(cfg_attr.*\b)?path\s*=", text(node))
        ):
            words = [literal(each) or b"" for each in descend(node) if each.type in STRINGS]
            for word in [*words, b"".join(words)]:
                take(found, word, name)
            if b"OUT_DIR" in words or (macro and not any(map(found.named, [*words, b"".join(words)]))):
                untraced(found, {path: code for path, code in found.measured.items() if "build" in path}, name)
        elif macro in pass_through:  # A macro's tokens are neither formatted nor parsed.
            found.suspect([(node.named_children[-1].text or b"")[1:-1]])
        elif node.type == "token_tree":
            for word in re.findall(rb'^.\s*include\s*!\s*.\s*"([^"]+)"', (node.text or b"")[:300]):
                take(found, word, name)


def passes_through(macro: Node) -> bool:
    return any(PASS_THROUGH.fullmatch(field(rule, "right")) for rule in macro.named_children)


def unconditional(code: bytes) -> bytes:
    """Haskell without the CPP conditions that are not about the platform.

    The formatter leaves the inside of a condition alone, and the grammar skips its `#else`.
    """
    about_platform: list[bool] = []

    def directive(match: re.Match[bytes]) -> bytes:
        if match[1].startswith(b"if"):
            about_platform.append(bool(PLATFORM.search(match[0])))
        stays = not about_platform or (about_platform.pop() if match[1] == b"endif" else about_platform[-1])
        return match[0] if stays else b""

    return CONDITIONAL.sub(directive, code)


def haskell(found: Findings) -> None:
    cabal = {name: content for name, content in found.files.items() if suffix(name) in (".cabal", ".project")}
    for name, code in (found.sources() | cabal).items():
        if re.search(rb"(?i)(OPTIONS_GHC|ghc-options)[^}]*-pgm[FLP]\s*(?!\s*\S*-discover)", code):
            found.lost.append(name)  # A preprocessor of its own.
        for word in re.findall(rb'(?m)^#\s*include\s*["<]([^">]+)', code):
            for path in found.named(word):
                if (
                    path not in found.measured
                    and (body := re.sub(rb"(?ms)^#(.*?[^\\])??$|/\*.*?\*/", b"", found.files[path])).strip()
                ):
                    found.runs(body, name)
                macros(found, found.files[path])
        macros(found, code)
        if re.search(rb"\b(parse(Exp|Decs)|runInterpreter|addForeign(Source|File)\w*)\b", code) and b"$(" in code:
            untraced(found, found.measured, name)
    naming = b"\n".join((found.sources() | cabal).values())
    for path, content in found.files.items():
        stem = posixpath.splitext(posixpath.basename(path))[0].encode(errors="replace")
        if suffix(path) in (".lhs", ".hsc", ".chs", ".cpphs", ".x", ".y", ".ly") and (
            stem == b"Main" or re.search(rb"\b%s\b" % re.escape(stem), naming)
        ):
            found.runs(unliterate(content) if suffix(path) == ".lhs" else content, path)
    for sources in re.findall(
        rb"(?i)(?:c|cxx|asm|cmm|js)-sources\s*:((?:[\s,]*[\w./-]+\.\w+)*)", b"\n".join(cabal.values())
    ):
        programs.follow(found, sources.replace(b",", b" ").split(), "the Cabal file")


def macros(found: Findings, code: bytes) -> None:
    for body in re.findall(rb"(?m)^#\s*define\s+\w+(?:\([^)]*\))?((?:\\\n|.)*)", code):
        line = body.replace(b"\\\n", b" ").strip()
        found.suspect([line if found.read(line) and re.match(rb"[\w' ]+ =\s", line) else b"macro = " + line])


def unliterate(content: bytes) -> bytes:
    blocks = re.findall(rb"(?ms)^\\begin\{code\}\s*$(.*?)^\\end\{code\}", content)
    return textwrap.dedent(b"\n".join(blocks or re.findall(rb"(?m)^>(.*)", content)).decode(errors="replace")).encode()


CHECKS = {"python": python, "typescript": typescript, "rust": rust, "haskell": haskell}
