"""Scripts and files in the current sample's sandbox, through nothing but Inspect's interface to it."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from ldb.plan import Fault
from ldb.tree import Tree

MAX_FILE_MB = 16
MAX_TOTAL_MB = 64
MAX_FILES = 10_000
MAX_PATH = 1000

OWN_TOOLS = "PATH=/usr/bin:/bin"
"""For ldb's own housekeeping, which must not pick up a program that an agent or a library installed."""
UNPACK = f"{OWN_TOOLS} tar -xmf - -C / --no-same-owner"


@dataclass(frozen=True)
class Ran:
    code: int
    stdout: str
    stderr: str
    cut: str | None = None
    """`time` or `output`, when that limit ended the script."""

    @property
    def said(self) -> str:
        """The end of the output, to explain a failure."""
        return f"{self.stdout}\n{self.stderr}".strip()[-1500:] or f"exit status {self.code}"


async def run(
    script: str, *arguments: str, stdin: str | bytes | None = None, timeout: int, env: dict[str, str] | None = None
) -> Ran:
    """Runs bash in /workspace. A script that hangs or floods its output is a result, not an exception."""
    from inspect_ai.util import OutputLimitExceededError, sandbox

    command = ["bash", "-c", script, "bash", *arguments]
    try:
        done = await sandbox().exec(command, stdin, "/workspace", env, timeout=timeout, timeout_retry=False)
    except TimeoutError as error:
        return Ran(-1, getattr(error, "truncated_output", None) or "", f"timed out after {timeout} s", "time")
    except OutputLimitExceededError as error:
        return Ran(-1, error.truncated_output or "", f"printed more than {error.limit_str}", "output")
    except UnicodeDecodeError:
        return Ran(-1, "", "printed bytes that are not UTF-8")
    return Ran(done.returncode, done.stdout, done.stderr)


async def put(tree: Tree, then: str = "", timeout: int = 900) -> Ran:
    """Lays a tree over the sandbox's root, then runs a script."""
    ran = await run(f"{UNPACK} || exit 125\nexec </dev/null\n{then}", stdin=tree.pack(), timeout=timeout)
    if ran.code == 125:
        raise Fault(f"could not copy files into the sandbox: {ran.said}")
    return ran


async def read(path: str) -> bytes:
    from inspect_ai.util import sandbox

    return await sandbox().read_file(path, text=False)


async def take(folder: str, excludes: Sequence[str] = ()) -> tuple[Tree, int]:
    """A folder's regular files, and how many were left out to keep within the limits: the largest go first.

    A symlink to a file of the same folder becomes a copy. No other link is followed.
    """
    from inspect_ai.util import sandbox

    tests = [test for pattern in excludes for test in _tests(pattern)]
    script = _TAKE.format(
        folder=shlex.quote(folder),
        prune=" -o ".join(tests) or "-false",
        limits=f"{MAX_FILE_MB << 20} {MAX_TOTAL_MB << 20} {MAX_FILES} {MAX_PATH}",
    )
    done = await sandbox().exec(["/bin/bash", "-c", f"export {OWN_TOOLS} LC_ALL=C\n{script}"], cwd="/", timeout=600)
    if not done.success:
        raise Fault(f"could not copy {folder} out of the sandbox: {done.stderr[-500:]}")
    archive, left_out = done.stdout.split()
    return Tree.unpack(await read(archive)), int(left_out)


def _tests(pattern: str) -> list[str]:
    """The published exclusion rule in find's terms."""
    tests = [f"-path {shlex.quote(pattern)}", f"-path {shlex.quote('./' + pattern)}"]
    return tests if "/" in pattern else [*tests, f"-name {shlex.quote(pattern)}"]


_TAKE = r"""
read -r each total count longest <<< '{limits}'
archive=/dev/shm/ldb-$RANDOM$RANDOM.tar left=0 names=()
[[ -w /dev/shm ]] || archive=/tmp/${{archive##*/}}
if cd {folder} 2>/dev/null; then
    while IFS=' ' read -r -d '' size kind name; do
        if [[ $kind == l ]]; then
            real=$(realpath -e -- "$name") && [[ $real == "$PWD"/* && -f $real ]] || continue
            size=$(stat -c %s -- "$real")
        fi
        if (( size > each || size > total || count == 0 || ${{#name}} > longest )); then (( ++left )); continue; fi
        (( total -= size, --count )); names+=("$name")
    done < <(find . -mindepth 1 \( {prune} \) -prune -o \( -type f -o -type l \) -printf '%s %y %p\0' | sort -zn)
fi
(( ${{#names[@]}} )) && printf '%s\0' "${{names[@]}}" > "$archive.list" || : > "$archive.list"
tar -chf "$archive" --hard-dereference --ignore-failed-read --no-recursion --null -T "$archive.list"
(( $? < 2 )) && echo "$archive $left"
"""
