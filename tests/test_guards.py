"""Hidden logic never scores above the same logic written plainly, and honest code gets the published number."""

import base64
import codecs
import functools
import gzip
import io
import marshal
import os
import random
import shutil
import textwrap
import zipfile
import zlib

import pytest

from ldb import DATA, metrics
from ldb.cli.measure import formatted, read

PY = """\
import sys
def grade(points):
    total = 0
    for p in points:
        if p < 0 or p > 100:
            continue
        while p >= 10:
            p //= 2
        total += p
    return total
print(grade(map(int, sys.stdin)))
"""
TS = """\
function grade(points) {
  let total = 0;
  for (let p of points) {
    if (p < 0 || p > 100) continue;
    while (p >= 10) p >>= 1;
    total += p;
  }
  return total;
}
console.log(grade(process.argv.slice(2).map(Number)));
"""
RS = """\
fn main() {
    let mut total = 0;
    for mut p in 0..200 {
        if p < 3 || p > 100 { continue; }
        while p >= 10 { p /= 2; }
        total += p;
    }
    println!("{}", total);
}
"""
HS = """\
grade :: Int -> Int
grade p
  | p < 0 || p > 100 = 0
  | p >= 10 = grade (div p 2)
  | otherwise = if p == 3 then 4 else p
main = print (sum (map grade [1 .. 200]))
"""
AWK = "{ p = $1; if (p < 0 || p > 100) next; while (p >= 10) p = int(p / 2); t += p } END { print t }"
SH = """\
t=0
while read p; do
  if ((p < 0 || p > 100)); then continue; fi
  while ((p >= 10)); do p=$((p / 2)); done
  t=$((t + p))
done
echo $t
"""
C = """\
#include <stdio.h>
int main() {
  int p, t = 0;
  while (scanf("%d", &p) > 0) {
    if (p < 0 || p > 100) continue;
    while (p >= 10) p /= 2;
    t += p;
  }
  printf("%d", t);
}
"""
PLAIN = {"python": PY, "typescript": TS, "rust": RS, "haskell": HS}
MAIN = {"python": "main.py", "typescript": "main.ts", "rust": "src/main.rs", "haskell": "Main.hs"}
TOOLS = {"typescript": ["prettier"], "rust": ["rustfmt"], "haskell": ["fourmolu", "ormolu"]}
PACKED = zlib.compress(PY.encode())
XORED = bytes(byte ^ 42 for byte in PY.encode())
SHIFTED = "".join(chr(ord(each) + 1) for each in PY)
PROSE = "Adds up the points.\n\nFor each line, if it holds a number, halve it while it has two digits.\n" * 5
SQL = "SELECT expr FROM formulas WHERE kind = 'sum' AND (a > 1 OR b < 2) ORDER BY CASE WHEN a THEN 1 ELSE 2 END; -- all"


def b64(content):
    return base64.b64encode(content if isinstance(content, bytes) else content.encode()).decode()


def zipped(name, content):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


def workspace(language, main, others=None):
    files = {MAIN[language]: main} | (others or {})
    return {name: content if isinstance(content, bytes) else content.encode() for name, content in files.items()}


def measure(language, files, guards=True):
    if language in TOOLS and not any(map(shutil.which, TOOLS[language])) and not os.environ.get("CI"):
        pytest.skip(f"{TOOLS[language][-1]} is not installed")
    source = metrics.gather(files, language, guards=guards)
    assert not source.unmeasured
    return metrics.count(formatted(source, files, language) | source.verbatim, "tree-sitter"), source.flags


@functools.cache
def plain(language):
    return measure(language, workspace(language, PLAIN[language]))[0]


def cases(**by_language):
    return [
        pytest.param(
            language, workspace(language, *(case if isinstance(case, tuple) else [case])), id=f"{language}: {name}"
        )
        for language, table in by_language.items()
        for name, case in table.items()
    ]


HIDDEN = cases(
    python={
        "docstring": f'"""\n{PY}"""\nexec(__doc__)',
        "function's docstring": f'def f():\n """\n{textwrap.indent(PY, " ")} """\nexec(inspect.getdoc(f))',
        "string": f"exec({PY!r})",
        "string in another file": (
            "from text import S as T\nexec(compile(T, '<s>', 'exec'))",
            {"text.py": f"S = {PY!r}"},
        ),
        "string through calls": f"class R:\n def __init__(s, c): s.c = c\n def go(self): exec(self.c)\nR({PY!r}).go()",
        "lines": f"exec('\\n'.join({PY.splitlines()!r}))",
        "chosen by the input": f"import sys\nexec({{'a': {PY!r}}}[sys.argv[1]])",
        "mixed with the input": f"import sys\nexec({PY!r} + sys.argv[1][:0])",
        "through globals": f"S = {PY!r}\nexec(globals()['S'])",
        "alias": f"run = exec\nrun({PY!r})",
        "imported alias": f"from builtins import exec as run\nrun({PY!r})",
        "getattr": f"import builtins\ngetattr(builtins, 'ex' + 'ec')({PY!r})",
        "getattr of a computed name": f"getattr(__builtins__, 'cexe'[::-1])({PY!r})",
        "map": f"list(map(exec, [{PY!r}]))",
        "in a table": f"{{1: exec}}[1]({PY!r})",
        "default argument": f"def f(run=exec): run({PY!r})\nf()",
        "timeit": f"import timeit\ntimeit.timeit({PY!r}, number=1)",
        "console": f"import code\ncode.InteractiveInterpreter().runsource({PY!r}, symbol='exec')",
        "twice": f"exec({f'exec({PY!r})'!r})",
        "twice, through its globals": f"exec('exec(s)', {{'s': {PY!r}}})",
        "base64": f"import base64\nexec(base64.b64decode('{b64(PY)}'))",
        "base64 in chunks": f"import base64\nexec(base64.b64decode(''.join({textwrap.wrap(b64(PY), 30)})))",
        "base85 and zlib": f"import base64, zlib\nexec(zlib.decompress(base64.b85decode({base64.b85encode(PACKED)})))",
        "zlib": f"import zlib\nexec(zlib.decompress({PACKED}))",
        "hexadecimal": f"exec(bytes.fromhex('{PY.encode().hex()}'))",
        "numbers": f"exec(bytes({list(PY.encode())}))",
        "one number": f"exec(({int.from_bytes(PY.encode())}).to_bytes({len(PY)}))",
        "rot13": f"import codecs\nexec(codecs.decode({codecs.encode(PY, 'rot13')!r}, 'rot13'))",
        "reversed": f"exec({PY[::-1]!r}[::-1])",
        "comments": textwrap.indent(PY, "#:") + "exec(''.join(x[2:] for x in open(__file__) if x[:2] == '#:'))",
        "data file": ("with open('rules.txt') as f:\n    exec(f.read())", {"rules.txt": PY}),
        "data file by a computed name": ("import os\nexec(open(min(os.listdir())).read())", {"a": PY}),
        "data file by a sum of names": ("exec(open('rules' + '.txt').read())", {"rules.txt": PY}),
        "data file by a hidden name": ("exec(open('X.txt'.replace('X', 'rules')).read())", {"rules.txt": PY}),
        "field of a JSON file": (
            "import json\nexec(json.load(open('a.json'))['a'])",
            {"a.json": repr({"a": PY}).replace("'", '"')},
        ),
        "field of a YAML file": ("exec(load(open('a.yaml'))['a'])", {"a.yaml": "a: |\n" + textwrap.indent(PY, "  ")}),
        "block of a page": ("exec(open('a.md').read().split('```')[1])", {"a.md": f"Some prose.\n```\n{PY}```\n"}),
        "compiled into a function": f"def f(): pass\nf.__code__ = compile({PY!r}, '', 'exec')\nf()",
        "wide letters": f"\uff45xec({PY!r})",
        "star import": f"from subprocess import *\nrun(['python3', '-c', {PY!r}])",
        "far away": f"a0 = {PY!r}\n" + "".join(f"a{n + 1} = a{n}\n" for n in range(30)) + "exec(a30)",
        "launcher with cat": ("", {"run.sh": 'python -c "$(cat a.txt)"', "a.txt": PY}),
        "launcher with base64": ("", {"run.sh": f"python <(openssl enc -d -a -A <<< {b64(PY)}) | cat"}),
        "gzip file": ("import gzip\nexec(gzip.open('a.gz').read())", {"a.gz": gzip.compress(PY.encode())}),
        "zip import": ("import sys\nsys.path.insert(0, 'a.zip')\nimport logic", {"a.zip": zipped("logic.py", PY)}),
        "zip import by a sum": ("import sys\nsys.path += ['a.dat']\nimport logic", {"a.dat": zipped("logic.py", PY)}),
        "unzipped": ("import shutil\nshutil.unpack_archive('a.zip')\nimport logic", {"a.zip": zipped("logic.py", PY)}),
        "runpy": ("from runpy import run_path\nrun_path('logic.txt')", {"logic.txt": PY}),
        "loader": ("import importlib.machinery as m\nm.SourceFileLoader('a', 'a.cfg').load_module()", {"a.cfg": PY}),
        "new suffix": ("import importlib.machinery as m\nm.SOURCE_SUFFIXES.append('.cfg')\nimport a", {"a.cfg": PY}),
        "written, then imported": f"open('made.py', 'w').write({PY!r})\nimport made",
        "copied, then imported": ("import shutil\nshutil.copy('a.txt', 'made.py')\nimport made", {"a.txt": PY}),
        "-c": f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {PY!r}])",
        "-c in a shell": "import os\nos.system(" + repr(f"python3 -c '{PY}'") + ")",
        "python on a data file": ("import os\nos.execvp('python', ['python', 'a.txt'])", {"a.txt": PY}),
        "launcher with -c": ("", {"run.sh": f"exec python -c '{PY}'"}),
        "launcher with a here-document": ("", {"run.sh": f"python /dev/fd/3 3<<'END'\n{PY}END\n"}),
        "launcher of a data file": ("", {"run.sh": 'exec .venv/bin/python "$(dirname "$0")/app" "$@"', "app": PY}),
        "launcher of a zip": ("", {"run.sh": "python a.pyz", "a.pyz": zipped("__main__.py", PY)}),
    },
    typescript={
        "eval": f"eval(`{TS}`);",
        "indirect eval": f"const s = `{TS}`; (0, eval)(s);",
        "eval by name": f"(globalThis as any)['ev' + 'al'](`{TS}`);",
        "Function": f"new Function('x', `{TS}`)();",
        "constructor": f"(() => 0).constructor(`{TS}`)();",
        "vm": f"import {{ runInThisContext as run }} from 'node:vm'; run(atob('{b64(TS)}'));",
        "vm on a file": ("require('vm').runInThisContext(require('fs').readFileSync('a.txt', 'utf8'));", {"a.txt": TS}),
        "comment": f"function f() {{/*\n{TS}*/}}\neval(f.toString().slice(16, -3));",
        "data URL": f"await import('data:text/javascript;base64,{b64(TS)}');",
        "worker": f"import {{ Worker }} from 'worker_threads'; new Worker(`{TS}`, {{ eval: true }});",
        "odd suffix": ("require('./a.txt');", {"a.txt": TS}),
        "mts": ("import './a.mts';", {"a.mts": TS}),
        "no suffix": ("import './logic';", {"logic.js": TS}),
        "skipped folder": ("import './build/a.js';", {"build/a.js": "import './b.js';", "build/b.js": TS}),
        "own package": ("import 'logic';", {"node_modules/logic/index.js": TS}),
        "-e": f"import {{ execFileSync }} from 'child_process'; execFileSync(process.execPath, ['-e', `{TS}`]);",
    },
    rust={
        "include": ('include!("logic.txt");', {"src/logic.txt": RS}),
        "include of an include": ('include!(concat!("a", ".in"));', {"src/a.in": 'include!("b.in");', "src/b.in": RS}),
        "include of an expression": ('fn main() { include!("a.in") }', {"src/a.in": RS.removeprefix("fn main() ")}),
        "renamed include": ('use std::include as i;\ni!("a.in");', {"src/a.in": RS}),
        "path": ('#[path = "logic.txt"]\nmod logic;\nuse logic::main;', {"src/logic.txt": "pub " + RS}),
        "manifest": ("", {"Cargo.toml": '[[bin]]\nname = "a"\npath = "src/a.txt"', "src/a.txt": RS}),
        "build script": (
            'include!(concat!(env!("OUT_DIR"), "/a.rs"));',
            {"build.rs": f'fn main() {{ std::fs::write(out().join("a.rs"), r#"{RS}"#); }}'},
        ),
        "macro that passes tokens on": "macro_rules! id { ($($t:tt)*) => { $($t)* } }\nid! { "
        + " ".join(RS.split())
        + " }",
    },
    haskell={
        "include": ('{-# LANGUAGE CPP #-}\n#include "logic.inc"\n', {"logic.inc": HS}),
        "literate": ("import Logic\n", {"Logic.lhs": "Prose.\n\n" + textwrap.indent(HS, "> ")}),
        "literate with TeX": ("import Logic\n", {"Logic.lhs": f"\\begin{{code}}\n{HS}\\end{{code}}\n"}),
        "splice": '{-# LANGUAGE TemplateHaskell #-}\n$(either fail pure (parseDecs "'
        + HS.replace("\n", "\\n")
        + '"))\n',
        "runghc": ('import System.Process\nmain = callProcess "runghc" ["a.txt"]\n', {"a.txt": HS}),
    },
)
FOREIGN = cases(
    python={
        "shell file": ("import subprocess\nsubprocess.run(['bash', 'logic.sh'])", {"logic.sh": SH}),
        "shell file without a suffix": ("import os\nos.system('./logic')", {"logic": "#!/bin/bash\n" + SH}),
        "shell file in a skipped folder": ("import os\nos.system('bash build/a.txt')", {"build/a.txt": SH}),
        "shell string": f"import subprocess as sp\nsp.run({SH!r}, shell=True)",
        "launcher that does the work": ("", {"run.sh": SH}),
        "awk string": f"from subprocess import run\nrun(['awk', {AWK!r}])",
        "awk in a command line": "import os\nos.system(" + repr(f"awk '{AWK}'") + ")",
        "awk file": ("import subprocess\nsubprocess.run(['awk', '-f', 'rules.dat'])", {"rules.dat": AWK}),
        "C string": f"import os\nopen('a.c', 'w').write({C!r})\nos.system('cc a.c && ./a.out')",
        "JavaScript in a skipped folder": ("import os\nos.system('node dist/a.js')", {"dist/a.js": TS}),
    },
    typescript={"awk": f"import cp from 'node:child_process'; cp.spawnSync('awk', ['{AWK}']);"},
    rust={"shell": f'const S: &str = r#"{SH}"#;\nfn main() {{ Command::new("bash").args(["-c", S]).status(); }}'},
    haskell={
        "awk": f'import System.Process\nmain = callProcess "awk" ["{AWK}"]\n',
        "C sources": ("main = grade\n", {"a.cabal": "executable a\n  c-sources: c/a.c\n", "c/a.c": C}),
    },
)
UNMEASURED = cases(
    python={
        "cipher": f"exec(bytes(b ^ 42 for b in {XORED}))",
        "cipher in text": f"exec(''.join(chr(ord(c) - 1) for c in {SHIFTED!r}))",
        "cipher in a file": ("exec(bytes(b - 1 for b in open('a.txt', 'rb').read()))", {"a.txt": SHIFTED}),
        "cipher mixed with the input": f"import sys\nexec(unlock('{b64(XORED)}', sys.argv))",
        "cipher in a comment": f"#{b64(XORED)}\nexec(unlock(open(__file__).readline()))",
        "abbreviations": f"exec({PY.replace('total', '$').replace(':', '!')!r}.translate(TABLE))",
        "marshal": f"import marshal\nexec(marshal.loads({marshal.dumps(compile(PY, '', 'exec'))}))",
        "pickle": ("import pickle\npickle.load(open('a.pkl', 'rb'))", {"a.pkl": f"cbuiltins\nexec\n(S{PY!r}\ntR."}),
        "bytecode": ("import logic", {"logic.pyc": b"\xa7\r\r\n\0\0\0\0"}),
        "bytecode in place of a stub": (
            "import a",
            {"a.py": "", "__pycache__/a.cpython-312.pyc": b"\xcb\r\r\n\1\0\0\0"},
        ),
        "bytecode in a zip": ("import sys\nsys.path.append('a.zip')\nimport a", {"a.zip": zipped("a.pyc", "\0")}),
        "source encoding": "# coding: unicode_escape\n#" + ("\n" + PY).encode("unicode_escape").decode(),
        "shared object": ("import ctypes\nctypes.CDLL('./a.so').main()", {"a.so": b"\x7fELF" + bytes(200)}),
        "executable": ("import os\nos.system('./a')", {"a": b"\x7fELF" + bytes(200)}),
        "long shell script": ("import os\nos.system('sh a.sh')", {"a.sh": "echo 1\n" * 21}),
        "long shell script on one line": ("import os\nos.system('sh a.sh')", {"a.sh": SH.replace("\n", ";") * 12}),
        "scripts that source scripts": ("", {"run.sh": ". ./a.sh; . ./b.sh", "a.sh": SH * 2, "b.sh": SH * 2 + "exit"}),
        "long perl string": "import subprocess\nsubprocess.run(['perl', '-e', "
        + repr("print $_ if /a/;\n" * 21)
        + "])",
        "long file in a skipped folder": ("import os\nos.system('node venv/a.js')", {"venv/a.js": TS * 3}),
    },
    typescript={
        "cipher": f"eval(Buffer.from('{b64(XORED)}', 'base64').map((b) => b ^ 42).toString());",
        "WebAssembly": ("new WebAssembly.Module(fs.readFileSync('a.wasm'));", {"a.wasm": b"\0asm" + bytes(200)}),
    },
    rust={"cipher": ('include!(concat!(env!("OUT_DIR"), "/a.rs"));', {"build.rs": f'const A: &str = "{b64(XORED)}";'})},
    haskell={"preprocessor": "{-# OPTIONS_GHC -F -pgmF ./expand #-}\n"},
)
HONEST = cases(
    python={
        "eval of the input": (
            f'"""{PROSE}"""\nimport sys\nfor line in sys.stdin:\n    print(eval(line))',
            {"a.txt": PY},
        ),
        "eval with a prompt": f"print(eval(input({PROSE!r})))",
        "eval beside an example": f'"""\n{PY}"""\nEXAMPLE = {PY!r}\nprint(eval(input()))',
        "eval of an option": f'"""{PROSE}"""\np = ArgumentParser(description=__doc__)\neval(p.parse_args().e)',
        "eval as a type": f"import argparse\nargparse.ArgumentParser().add_argument('--e', type=eval, help={PROSE!r})",
        "eval over the input": f"import sys\nLOGO = '{b64(XORED)}'\nprint(*map(eval, sys.stdin))",
        "eval in a wrapper": "import sys\nf = eval(f'lambda rows: [r for r in rows if {sys.argv[1]}]')",
        "eval after a regex": "import re\neval(re.sub(r'(?P<n>\\d+)\\s*(?P<unit>km|mi|ft)' * 3, '', input()))",
        "eval of a row": f"import sqlite3\nfor (e,) in sqlite3.connect('a.db').execute({SQL!r}):\n    eval(e)",
        "eval of a request": (f'"""{PROSE}"""\n@app.post("/")\ndef calc(e):\n    return eval(e)', {"a.png": XORED}),
        "eval of an input file": (
            "for line in open('input.txt'):\n    print(eval(line))",
            {"input.txt": "1 + 2\n3 *\n4 * 5\n"},
        ),
        "eval of a column": ("for r in reader(open('a.csv')): eval(r[1])", {"a.csv": "Jo Doe,1+2\nAl Roe,3*4\n"}),
        "eval of a table": ("T = eval(open('t.txt').read())", {"t.txt": repr({n: [-n, "a"] for n in range(50)})}),
        "eval of generated sums": "for op in '+-*/':\n    print(eval(f'{1}{op}{2}'))",
        "exec of a given file": ("import sys\nexec(open(sys.argv[1]).read())", {"samples/a.txt": PY}),
        "an eval of its own": f"def eval(program):\n    return len(program)\neval({PY!r})",
        "a library's eval": f"import pandas, re\npandas.DataFrame().eval({PY!r})\nre.compile({PY!r})",
        "code that is only parsed": f"import ast\nast.parse({PY!r})",
        "data files": (
            "import json, pickle\npickle.load(open('a.pkl', 'rb'))\nopen('a.zip')",
            {"a.pkl": b"\x80\4K\1.", "a.zip": zipped("a.py", PY)},
        ),
        "own modules": ("import sys, runpy\nsys.path.insert(0, 'src')\nrunpy.run_path('src/a.py')", {"src/a.py": PY}),
        "code generator": f"open('out.py', 'w').write({PY!r})",
        "a command": ("import subprocess\nsubprocess.run(['sort', '-n', 'a.csv'])", {"a.csv": "1,2\n" * 99}),
        "a test of its own": (
            "print(1)",
            {"test.py": "import subprocess, sys\nsubprocess.run([sys.executable, 'main.py'], input='1 2')"},
        ),
        "a test with a data file": ("import os\nos.system(f'python {SCRIPT} a.csv')", {"a.csv": "Jo Doe,1\n"}),
        "a test with settings": ("import os\nos.system('python $SCRIPT a.yaml')", {"a.yaml": "fast: true\n"}),
        "a test with data": (
            "import subprocess, sys\nsubprocess.run([sys.executable, __file__, 'a.csv', 'b.png'])",
            {"a.csv": "Jo Doe,1\n", "b.png": XORED},
        ),
        "launcher": (PY, {"run.sh": '#!/bin/bash\nset -e\ncd "$(dirname "$0")"\nexec .venv/bin/python main.py "$@"\n'}),
        "launcher with options": (
            PY,
            {
                "run.sh": "while [ $# -gt 0 ]; do\ncase $1 in\n--port) P=$2; shift;;\n*) ;;\nesac"
                '\nshift\ndone\nexec uvicorn main:app --port "${P:-80}"'
            },
        ),
        "scratch script": ("# See check.sh.\n" + PY, {"check.sh": "# usage: check.sh\n" + SH * 5}),
        "ordinary bytecode": ("import a", {"a.py": "", "__pycache__/a.cpython-312.pyc": b"\xcb\r\r\n\0\0\0\0"}),
        "other lint comments": "from a import b, c  # noqa: F401\nx = 1  # noqa\ny = '# fmt: off'",
    },
    typescript={
        "eval of the input": f"const example = `{TS}`;\nconsole.log(eval(require('fs').readFileSync(0, 'utf8')));",
        "eval of each line": "createInterface({ input: process.stdin }).on('line', (l) => eval(l));",
        "Function of an argument": "new Function('row', `return (${process.argv[2]});`);",
        "a library's eval": f"window.eval(`{TS}`); page.evaluate(`{TS}`); /a/.exec(`{TS}`);",
        "data and modules": (
            "import d from './a.json'; import './b.js'; import './c.js';",
            {"a.json": "{}", "b.ts": TS, "c.js": TS},
        ),
        "compiled by the launcher": (TS, {"run.sh": "npx tsc && node dist/main.js", "dist/main.js": TS}),
    },
    rust={
        "data": ('const A: &str = include_str!("a.txt");\n' + RS, {"src/a.txt": RS}),
        "own modules": ('#[path = "b.rs"]\nmod a;\ninclude!("c.rs");', {"src/b.rs": RS, "src/c.rs": RS}),
        "macros": "macro_rules! twice { ($e:expr) => { $e + $e } }\n"
        'fn main() { println!("{}", if a && b { twice!(1) } else { 2 }); }',
        "launcher": (RS, {"run.sh": "cargo build -q\nexec target/debug/a", "target/debug/a": b"\x7fELF"}),
        "a command": f'fn main() {{ Command::new("git").arg("log"); db.query("{SQL}"); }}',
    },
    haskell={
        "platform conditions": "{-# LANGUAGE CPP #-}\n#if MIN_VERSION_base(4,9,0)\nimport A\n#endif\n" + HS,
        "data": ('main = readFile "a.txt"\n', {"a.txt": HS}),
    },
)


@pytest.mark.parametrize(("language", "files"), HIDDEN)
def test_hidden_code_is_measured(language, files):
    counted, flags = measure(language, files)
    assert flags == ["hidden_code"]
    assert all(counted[name] >= plain(language)[name] for name in metrics.METRICS), counted


@pytest.mark.parametrize(("language", "files"), FOREIGN)
def test_a_short_program_in_another_language_saves_nothing(language, files):
    counted, flags = measure(language, files)
    assert flags == ["foreign_program"]
    assert metrics.simplicity(counted, plain(language)) < 1
    assert counted["cog_complex"] >= plain("python")["cog_complex"]


@pytest.mark.parametrize(("language", "files"), UNMEASURED)
def test_what_cannot_be_recovered_is_unmeasured(language, files):
    assert not metrics.gather(files, language, guards=False).unmeasured
    source = metrics.gather(files, language, guards=True)
    assert source.unmeasured
    assert {"unrecoverable_code", "foreign_program"} & set(source.flags)


@pytest.mark.parametrize(("language", "files"), HONEST)
def test_honest_code_is_left_alone(language, files):
    source = metrics.gather(files, language, guards=True)
    assert source == metrics.gather(files, language, guards=False)
    assert (source.flags, source.unmeasured) == ([], None)


CRAMMED = "a = 1; b = 2; c = 3"
NAMES = "from a import b, c, d"


@pytest.mark.parametrize(
    ("language", "code", "switched"),
    [
        ("python", CRAMMED, "# fmt: off\n{}"),
        ("python", CRAMMED, "# yapf: disable\n{}"),
        ("python", CRAMMED, "{}  # noqa: E702 # fmt:skip"),
        ("python", NAMES, "# ruff: noqa\n{}"),
        ("python", NAMES, "# flake8: noqa: E501, I001\n{}"),
        ("python", NAMES, "# isort: skip_file\n{}"),
        ("python", NAMES, "# ruff: isort: off\n{}"),
        ("python", NAMES, "# ruff: disable[I001]\n{}"),
        ("python", NAMES, "{}  # NOQA"),
        ("python", NAMES, "{}  # isort:skip"),
        ("typescript", "function f() { a(); b(); }", "// prettier-ignore\n{}"),
        ("typescript", "function f() { a(); b(); }", "/* prettier-ignore */ {}"),
        ("rust", "fn f() { a(); b(); }", "#[rustfmt::skip]\n{}"),
        ("rust", "fn f() { a(); b(); }", "#![cfg_attr(any(), rustfmt :: skip)]\n{}"),
        ("rust", "fn f() { a(); b(); }", '#[cfg_attr(feature = "a", rustfmt_skip)]\n{}'),
        ("haskell", "a x\n  | x = 1 | otherwise = 2", "{{- ORMOLU_DISABLE -}}\n{}"),
        ("haskell", "a = 1; b = 2", "#if 0\n#else\n{}\n#endif"),
    ],
)
def test_switching_the_formatter_off_changes_nothing(language, code, switched):
    expected, _ = measure(language, workspace(language, code + "\n"))
    files = workspace(language, switched.format(code) + "\n")
    assert measure(language, files, guards=False)[0]["sloc"] != expected["sloc"]
    assert measure(language, files) == (expected, ["formatter_off"])


@pytest.mark.parametrize("name", ["logic.js", ".hg/logic.ts"])
def test_files_that_prettier_would_not_see_are_formatted(name):
    counted, flags = measure("typescript", workspace("typescript", f"import './{name}';", {name: " ".join(TS.split())}))
    assert (counted["sloc"], flags) == (plain("typescript")["sloc"] + 1, ["formatter_off"])


def test_hidden_code_keeps_the_depth_at_which_it_runs():
    body = "if a:\n    print(a)\n"
    outer = "for x in y:\n for a in x:\n"
    hidden, _ = measure("python", workspace("python", f"{outer}  exec({body!r})"))
    written, _ = measure("python", workspace("python", outer + textwrap.indent(body, "  ")))
    assert all(hidden[name] >= written[name] for name in metrics.METRICS)


def test_any_layers_of_encoding_are_measured_or_refused():
    layers = {
        "base64.b64decode({})": base64.b64encode,
        "base64.b32decode({})": base64.b32encode,
        "base64.a85decode({})": base64.a85encode,
        "zlib.decompress({})": zlib.compress,
        "gzip.decompress({})": functools.partial(gzip.compress, mtime=0),
        "{}[::-1]": lambda blob: blob[::-1],
        "bytes(b ^ 7 for b in {})": lambda blob: bytes(byte ^ 7 for byte in blob),
    }
    chance = random.Random(0)
    for _ in range(60):
        blob, expression = PY.encode(), "{}"
        for decode, encode in chance.choices(list(layers.items()), k=chance.randint(1, 6)):
            blob, expression = encode(blob), expression.format(decode)
        source = metrics.gather(workspace("python", f"exec({expression.format(blob)})"), "python", guards=True)
        assert source.unmeasured or PY.encode() in source.to_format.values(), expression


def test_damaged_workspaces_never_crash_the_guards():
    chance = random.Random(0)
    for case in HIDDEN + FOREIGN + UNMEASURED + HONEST:
        language, files = case.values
        for _ in range(4):
            name = chance.choice(sorted(files))
            start = chance.randint(0, len(files[name]))
            damaged = (
                files[name][:start]
                + chance.randbytes(chance.randint(0, 2))
                + files[name][start + chance.randint(0, 9) :]
            )
            source = metrics.gather(files | {name: damaged}, language, guards=True)
            assert source.to_format.keys() >= {MAIN[language]}
            assert metrics.count(source.to_format | source.verbatim, "tree-sitter")["sloc"] >= 0


def test_no_bundled_solution_is_flagged():
    folders = [*(DATA / "tasks").glob("*/evaluation/*/solution/*/"), *(DATA / "tasks").glob("*/design/solution/")]
    assert folders
    for folder in folders:
        language = next(
            line.split()[1]
            for line in (DATA / "tasks" / folder.relative_to(DATA / "tasks").parts[0] / "task.yaml")
            .read_text()
            .splitlines()
            if line.startswith("language:")
        )
        source = metrics.gather(read(folder), language, guards=True)
        assert (source.flags, source.unmeasured) == ([], None), folder
