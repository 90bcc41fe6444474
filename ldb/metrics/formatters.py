"""The published formatters and their settings, as jobs that run in an empty folder.

The workspace's own formatter settings are never laid in that folder, so they have no effect.
"""

import json
import os
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ldb.metrics.source import Source

LIST = ".ldb-files"

RUFF = """\
target-version = "py312"
line-length = 80
indent-width = 4
preview = false
src = []
exclude = []
respect-gitignore = false
lint.select = ["I"]
lint.isort.force-single-line = true
format.quote-style = "double"
format.indent-style = "space"
format.line-ending = "lf"
format.skip-magic-trailing-comma = false
"""
RUSTFMT = """\
style_edition = "2024"
max_width = 80
hard_tabs = false
tab_spaces = 4
newline_style = "Unix"
use_small_heuristics = "Off"
fn_params_layout = "Vertical"
reorder_imports = true
reorder_modules = true
use_field_init_shorthand = false
use_try_shorthand = false
fn_call_width = 0
attr_fn_like_width = 0
struct_lit_width = 0
struct_variant_width = 0
array_width = 0
short_array_element_width_threshold = 0
chain_width = 0
single_line_if_else_max_width = 0
single_line_let_else_max_width = 0
"""
PRETTIER = {
    "printWidth": 80,
    "tabWidth": 2,
    "semi": True,
    "singleQuote": False,
    "quoteProps": "as-needed",
    "trailingComma": "all",
    "bracketSpacing": True,
    "bracketSameLine": False,
    "arrowParens": "always",
    "objectWrap": "preserve",
    "singleAttributePerLine": True,
    "endOfLine": "lf",
    "embeddedLanguageFormatting": "off",
}
FOURMOLU = """\
column-limit: 80
indentation: 4
function-arrows: leading-args
comma-style: leading
import-export-style: leading
record-style: aligned
indent-wheres: true
record-brace-space: true
let-style: newline
in-style: left-align
if-style: indented
newlines-between-decls: 1
respectful: false
unicode: never
"""
VERIFIER_RUSTFMT = "/opt/ldb-verifier-tools/rustfmt"
FIND_RUSTFMT = f"program={VERIFIER_RUSTFMT}; [ -x $program ] || program=rustfmt"

Plan = tuple[str, dict[str, bytes]]
"""A command that formats the files "$@", and what it needs of the workspace besides them."""


@dataclass(frozen=True)
class Formatter:
    config_name: str
    published_config: str
    version_command: str
    published_version: str
    """Part of what `version_command` prints for the published formatter, and for no other."""
    remedy: str
    plan: Callable[[Mapping[str, bytes]], Plan]

    def job(self, source: Source, files: Mapping[str, bytes], config: bytes | None) -> tuple[dict[str, bytes], str]:
        """What to lay in an empty folder, and the bash command that formats it there (127: no such program)."""
        command, needed = self.plan(files)
        settings = self.published_config.encode() if config is None else config
        names = b"".join(b"./" + os.fsencode(name) + b"\0" for name in source.to_format)
        # Builtins pass the names on, in batches that fit on a command line: only the formatter is a process.
        batches = "while mapfile -t -d '' -n 400 -u 3 batch && ((${#batch[@]}))"
        script = f'{batches}; do set -- "${{batch[@]}}"; {command} || exit; done 3<{LIST}'
        return needed | source.to_format | {self.config_name: settings, LIST: names}, script


def ruff(files: Mapping[str, bytes]) -> Plan:
    options = '--no-cache --config ruff.toml "$@"'
    return f"ruff check --quiet --fix-only --select I {options} && ruff format {options}", {}


def rust_edition(manifest: bytes) -> str:
    try:
        cargo = tomllib.loads(manifest.decode("utf-8-sig"))
        edition = cargo["package"]["edition"]
        if isinstance(edition, dict):
            edition = cargo["workspace"]["package"]["edition"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return "2021"
    return edition if edition in ("2015", "2018", "2021", "2024") else "2021"


def rustfmt(files: Mapping[str, bytes]) -> Plan:
    """Without `skip_children`, a `#[path]` attribute would have rustfmt rewrite any file on the machine."""
    options = f"--edition {rust_edition(files.get('Cargo.toml', b''))} --config-path rustfmt.toml"
    return f'{FIND_RUSTFMT}; $program {options} --config skip_children=true "$@"', {}


def prettier(files: Mapping[str, bytes]) -> Plan:
    options = "--config prettier.json --no-editorconfig --ignore-path /dev/null --with-node-modules"
    return f'prettier {options} --log-level error --write "$@"', {}


def fourmolu(files: Mapping[str, bytes]) -> Plan:
    """fourmolu reads the Cabal files itself. ormolu's versions differ in that, so it is told their extensions."""
    cabal = {name: content for name, content in files.items() if name.endswith(".cabal")}
    declared = b"\n".join(re.sub(rb"--.*", b"", content) for content in cabal.values()).decode(errors="replace")
    fields = re.findall(r"(?i:default-extensions)\s*:((?:[\s,]*[A-Z]\w*(?=[\s,]|$))*)", declared, re.ASCII)
    extensions = "".join(f"-o -X{name} " for name in dict.fromkeys(re.findall(r"\w+", " ".join(fields))))
    options = '-o -XNoQuasiQuotes --mode inplace "$@"'
    return f"if hash fourmolu 2>/dev/null; then fourmolu {options}; else ormolu {extensions}{options}; fi", cabal


FORMATTERS = {
    "python": Formatter(
        config_name="ruff.toml",
        published_config=RUFF,
        version_command="ruff --version",
        published_version="ruff 0.16.6",
        remedy="Install it with `pip install ruff==0.16.6`.",
        plan=ruff,
    ),
    "rust": Formatter(
        config_name="rustfmt.toml",
        published_config=RUSTFMT,
        # rustfmt's version does not name its Rust release, so the published one is known by where it lies.
        version_command=f'{FIND_RUSTFMT}; version=$($program --version) && echo "$program: $version"',
        published_version=VERIFIER_RUSTFMT,
        remedy="Install it with `rustup component add rustfmt`.",
        plan=rustfmt,
    ),
    "typescript": Formatter(
        config_name="prettier.json",
        published_config=json.dumps(PRETTIER),
        version_command='version=$(prettier --version) && echo "prettier $version"',
        published_version="prettier 3.9.6",
        remedy="Install it with `npm install --global prettier@3.9.6`.",
        plan=prettier,
    ),
    "haskell": Formatter(
        config_name="fourmolu.yaml",
        published_config=FOURMOLU,
        version_command="fourmolu --version 2>/dev/null || ormolu --version",
        published_version="fourmolu 0.20.1.0",
        remedy="Install it with `cabal install fourmolu-0.20.1.0`, or its stand-in with `apt install ormolu`.",
        plan=fourmolu,
    ),
}
