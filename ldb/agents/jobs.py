"""A program that runs in the sandbox for hours. No single command lasts long, since remote providers cut those off."""

import uuid
from dataclasses import dataclass, field

import anyio
from inspect_ai.util import sandbox

from ldb.plan import Fault

TAIL = 500
KILLED = 137
GONE = "gone"

_PAUSE = 'exec 9<> <(:); pause() { read -rt "$1" -u 9; }\n'
"""Unlike `sleep`, starts no process."""

_SUPERVISE = rf"""{_PAUSE}
folder=$1 limit=$2; shift 2
set -m
"$@" <"$folder/in" >"$folder/out" 2>&1 9<&- &
program=$!
echo $program $$ >"$folder/pid"
while (( limit )) && kill -0 $program; do
    for list in /proc/$program/task/*/children; do
        read -ra children <"$list"
        for child in "${{children[@]}}"; do
            [[ /proc/$child/exe -ef $1-code-mode-host ]] && continue
            (( SECONDS - ${{born[child]:=$SECONDS}} > limit )) && kill -KILL -- -$child $child
        done
    done
    pause 0.5
done &
wait $program
echo $? >"$folder/code"
"""

_START = rf"""{_PAUSE}
cd /workspace && mkdir -p "$1" && cat >"$1/in" && printf %s "$3" >"$1/run" || exit
set -m
"$BASH" "$1/run" "$1" "$2" "${{@:4}}" </dev/null &>/dev/null &
until [[ -s $1/pid ]]; do kill -0 $! || [[ -s $1/pid ]] || exit; pause 0.005; done
echo started
"""

_WAIT = rf"""{_PAUSE}
read -r program supervisor <"$1/pid"
until [[ -s $1/code ]]; do
    kill -0 $program || kill -0 $supervisor || [[ -s $1/code ]] || break
    (( SECONDS < 20 )) || exit
    pause 0.05
done
read -r code <"$1/code"
echo "${{code:-{KILLED}}}"
PATH=/usr/bin:/bin tail -c {TAIL} "$1/out" | PATH=/usr/bin:/bin tr -cd '\n -~'
"""

_ARRIVAL = rf"""{_PAUSE}
while files=("$1"/*); [[ -d $1 && ${{files[*]}} == "$2" ]] && (( SECONDS < 2 )); do pause 0.02; done
[[ -d $1 ]] || files=({GONE})
printf %s "${{files[*]}}"
"""

_LISTENING = rf"""{_PAUSE}
until : <>"/dev/tcp/127.0.0.1/$1"; do (( SECONDS < 100 )) || exit 1; pause 0.02; done 2>/dev/null
echo listening
"""


async def _bash(script: str, *arguments: str, stdin: str | None = None, env: dict[str, str] | None = None) -> str:
    command = ["bash", "-c", script, "bash", *arguments]
    done = await sandbox().exec(command, stdin, "/", env, timeout=120, concurrency=False)
    if done.success:
        return done.stdout
    await anyio.sleep(0.05)  # Callers try again: the agent may have killed this shell, or used up every process.
    return ""


@dataclass(frozen=True)
class Job:
    folder: str = field(default_factory=lambda: f"/run/ldb/{uuid.uuid4().hex}")

    async def start(self, command: list[str], env: dict[str, str], stdin: str = "", child_seconds: int = 0) -> None:
        """Runs the command in /workspace. Each process that it starts is killed after `child_seconds`, if set."""
        if not await _bash(_START, self.folder, str(child_seconds), _SUPERVISE, *command, stdin=stdin, env=env):
            raise Fault(f"{command[0]} could not be started in the sandbox")

    async def wait(self) -> tuple[int, str]:
        """The exit status, and the end of the output."""
        while not (said := await _bash(_WAIT, self.folder)):
            pass
        code, _, output = said.partition("\n")
        return int(code), output

    async def kill(self) -> None:
        await _bash('read -r program _ <"$1/pid" && kill -KILL -- "-$program"', self.folder)


async def arrival(folder: str, seen: str) -> str:
    """The folder's listing, as soon as it differs from the one seen or else after a moment; or GONE."""
    return await _bash(_ARRIVAL, folder, seen)


async def listening(port: str) -> None:
    if not await _bash(_LISTENING, port):
        raise Fault("Inspect's model proxy did not start in the sandbox")
