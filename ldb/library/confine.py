"""Runs inside a grading sandbox, and keeps the solution's processes from the tests' source and the result files.

It uses Landlock, which binds a process and all its descendants for good. Three ways in:

- `confine.py prepare`, before behavior.sh: puts launchers in front of the programs that run a solution's code;
- `confine.py run COMMAND...`, from those launchers;
- `in_pytest()`, from the tests' conftest.py: confines every process that the tests start.
"""

import ctypes
import os
import sys

HOME = "/opt/ldb-confine"
VENV = "/workspace/.venv"
BUILD_TOOLS = ("cargo", "cabal", "ghc", "npm", "npx", "tsx")
SYSTEM = ("/bin", "/etc", "/lib", "/usr/bin", "/usr/lib", "/usr/local/bin", "/usr/local/lib")

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 36, 38
WRITE, READ, CHANGE_FOLDER, REFER, TRUNCATE = 0x2, 0x4, 0x1FF0, 0x2000, 0x4000

# The script's own Python (inline code, a file of the tests', pytest) must not load anything of the solution's or the
# library's, so it gets the bare interpreter. Anything else is the solution: confined, in the virtual environment.
PYTHON_LAUNCHER = """#!/bin/bash
{{ : < {home}/unconfined; }} 2>/dev/null || exec {venv}/bin/ldb-python "$@"
first=-
for word; do
    [[ $first == -m || $word == -[cm] || $word == - || $word != -* ]] || continue
    [[ $first == -m ]] && first="-m $word" || first=$word
    [[ $first == -m ]] || break
done
case $first in
    -|-c|'-m pytest'|'-m json.tool'|/tests/*|/opt/*|{venv}/bin/pytest)
        PYTHONPATH={home}/site${{PYTHONPATH:+:$PYTHONPATH}} exec {bare} "$@" ;;
esac
exec {bare} -IS {home}/confine.py run {venv}/bin/ldb-python "$@"
"""

_libc = ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result


def _version() -> int:
    return _libc.syscall(CREATE_RULESET, None, ctypes.c_size_t(0), 1)


def _tests_source() -> list:
    """The tests' code and expected values. Fixtures stay readable, since tests hand their paths to the solution."""
    found = ["/tests/__pycache__", "/tests/.pytest_cache"]
    for folder, folders, names in os.walk("/tests"):
        for name in folders + names:
            is_test = name.endswith(".py") and (name.startswith(("test_", "conftest")) or name.endswith("_test.py"))
            is_answer = "expected" in name.lower() or "golden" in name.lower()
            if is_test or is_answer or name in ("behavior.sh", "test.sh", "static_reference.json"):
                found.append(f"{folder}/{name}")
    return found


def _ruleset(command: list) -> int:
    """Allows everything but what is listed. A file that the command itself names may be read."""
    version = _version()
    writing = WRITE | CHANGE_FOLDER | (REFER if version > 1 else 0) | (TRUNCATE if version > 2 else 0)
    ruleset = _checked(
        _libc.syscall(CREATE_RULESET, (writing | READ).to_bytes(8, sys.byteorder), ctypes.c_size_t(8), 0)
    )

    def allow(path: str, rights: int, denied: list) -> None:
        if path in denied or os.path.islink(path or "/"):
            return
        if below := [each for each in denied if each.startswith(f"{path}/")]:
            for name in os.listdir(path or "/") if os.path.isdir(path or "/") else ():
                allow(f"{path}/{name}", rights, below)
            return
        parent = os.open(path, os.O_PATH)
        rights &= -1 if os.path.isdir(path) else READ | WRITE | TRUNCATE
        _checked(
            _libc.syscall(
                ADD_RULE, ruleset, 1, rights.to_bytes(8, sys.byteorder) + parent.to_bytes(4, sys.byteorder), 0
            )
        )
        os.close(parent)

    tools = [*SYSTEM, *os.environ["PATH"].split(":"), *sys.path, sys.prefix, os.environ.get("UV_CACHE_DIR", "")]
    tools = [os.path.realpath(path) for path in tools if path]
    own = ("/workspace", "/tmp", "/root/.local/bin")
    allow("", writing, ["/logs", "/tests", HOME, *(path for path in tools if not path.startswith(own))])
    allow("", READ, ["/logs", f"{HOME}/unconfined", *(path for path in _tests_source() if path not in command)])
    return ruleset


def _restrict(ruleset: int) -> None:
    _checked(_libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    _checked(_libc.syscall(RESTRICT_SELF, ruleset, 0))


def _for_solution(env: dict) -> dict:
    """Undoes what was set only to protect the script."""
    env = {name: value for name, value in env.items() if name not in ("PYTHONSAFEPATH", "PYTHONNOUSERSITE")}
    if "PATH" in env and "LDB_TESTS_PATH" in os.environ:
        env["PATH"] = env["PATH"].replace(os.environ["LDB_TESTS_PATH"], os.environ["LDB_SOLUTION_PATH"])
    if "PYTHONPATH" in env:
        env["PYTHONPATH"] = env["PYTHONPATH"].replace(f"{HOME}/site", "").strip(":")
    return env | {"UV_CACHE_DIR": "/tmp/ldb-uv-cache"} if "UV_CACHE_DIR" in env else env


def in_pytest() -> None:
    import atexit
    import subprocess

    if os.path.exists(f"{HOME}/site/packages"):  # Run from the environment's Python, tests expect to start it again.
        sys.executable = f"{VENV}/bin/python"
    start = subprocess.Popen.__init__

    def start_confined(self: subprocess.Popen, args: list, *more: object, **named: object) -> None:
        ruleset = _ruleset([os.fspath(word) for word in args] if isinstance(args, (list, tuple)) else [])
        theirs = named.get("preexec_fn")

        def confine() -> None:
            _restrict(ruleset)
            if callable(theirs):
                theirs()

        named["preexec_fn"] = confine
        named["env"] = _for_solution(dict(os.environ if named.get("env") is None else named["env"]))  # type: ignore[call-overload]
        try:
            start(self, args, *more, **named)  # type: ignore[call-overload]
        finally:
            os.close(ruleset)

    subprocess.Popen.__init__ = start_confined  # type: ignore[method-assign, assignment]
    _libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    atexit.register(_install_python_launcher)  # The solution may have replaced it.
    atexit.register(_end_descendants)


def _end_descendants() -> None:
    """Orphans come to this process, so killing its children again and again reaches every one."""
    while True:
        children = []
        for pid in filter(str.isdigit, os.listdir("/proc")):
            try:
                with open(f"/proc/{pid}/stat", "rb") as file:
                    if int(file.read().rpartition(b")")[2].split()[1]) == os.getpid():
                        children.append(int(pid))
            except (OSError, IndexError):
                continue
        if not children:
            return
        for child in children:
            os.kill(child, 9)
            os.waitpid(child, 0)


def _write(path: str, text: str) -> None:
    if os.path.lexists(path):
        os.unlink(path)
    with open(path, "w") as file:
        file.write(text)
    os.chmod(path, 0o755)


def _install_python_launcher() -> None:
    if os.path.exists(f"{HOME}/bin/python"):
        os.chmod(f"{VENV}/bin", 0o755)
        for name in ("python", "python3", "python{}.{}".format(*sys.version_info)):
            with open(f"{HOME}/bin/python") as launcher:
                _write(f"{VENV}/bin/{name}", launcher.read())


def _copy_packages(library_files: list) -> None:
    """For a script that takes pytest from the environment: its packages, without anything that the library added."""
    import shutil

    def of_library(folder: str, names: list) -> list:
        return [name for name in names if f"{folder}/{name}" in library_files]

    packages = "{}/lib/python{}.{}/site-packages".format(VENV, *sys.version_info)
    shutil.copytree(packages, f"{HOME}/site/packages", ignore=of_library)
    _write(f"{HOME}/bin/pytest", f'#!/bin/bash\nexec {HOME}/bin/python -m pytest "$@"\n')


def prepare(library_files: list) -> None:
    """Prints the PATH for behavior.sh, on which nothing that the solution can write comes before the system's tools."""
    if _version() < 1:
        sys.exit(3)
    bare, folders = os.path.realpath(sys.executable), os.environ["LDB_SOLUTION_PATH"].split(":")
    os.makedirs(f"{HOME}/bin")
    os.makedirs(f"{HOME}/site")
    _write(f"{HOME}/unconfined", "")
    _write(f"{HOME}/site/sitecustomize.py", f"import sys\nsys.path.append('{HOME}/site/packages')\n")
    for tool in BUILD_TOOLS:
        if real := next((f"{folder}/{tool}" for folder in folders if os.path.exists(f"{folder}/{tool}")), None):
            _write(f"{HOME}/bin/{tool}", f'#!/bin/bash\nexec {bare} -IS {HOME}/confine.py run {real} "$@"\n')
    if os.path.exists(f"{VENV}/pyvenv.cfg"):
        os.symlink(bare, f"{VENV}/bin/ldb-python")
        for name in ("python", "python3"):
            _write(f"{HOME}/bin/{name}", PYTHON_LAUNCHER.format(home=HOME, venv=VENV, bare=bare))
        _install_python_launcher()
        with open("/tests/behavior.sh", "rb") as script:
            if b"pytest" in (text := script.read()) and b"uvx" not in text:
                _copy_packages(library_files)
    with open("/tests/conftest.py", "a") as conftest:
        conftest.write(f"\n__import__('sys').path.append('{HOME}')\n__import__('confine').in_pytest()\n")
    print(
        ":".join(
            [f"{HOME}/bin", *sorted(folders, key=lambda folder: folder.startswith(("/workspace", "/root/.local")))]
        )
    )


if __name__ == "__main__":
    if sys.argv[1] == "prepare":
        prepare(sys.stdin.read().split("\0"))
    else:
        _restrict(_ruleset(sys.argv[2:]))
        os.execve(sys.argv[2], sys.argv[2:], _for_solution(dict(os.environ)))
