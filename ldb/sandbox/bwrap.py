"""An Inspect sandbox provider on bubblewrap: one long-lived sandbox a sample, with `server.py` inside."""

import asyncio
import contextlib
import errno
import json
import marshal
import os
import posixpath
import signal
import socket
import subprocess
from pathlib import Path
from typing import Any, Self

import anyio
from inspect_ai.util import (
    ExecResult,
    OutputLimitExceededError,
    SandboxEnvironment,
    SandboxEnvironmentLimits,
    SandboxTimeoutError,
    SandboxUnavailableError,
    SandboxUserUnsupportedError,
    concurrency,
    sandboxenv,
)

from ldb.sandbox import launch, native
from ldb.sandbox.box import NOBODY, Box

WORKDIR = "/workspace"
FILE_ERRORS = (errno.ENOENT, errno.EACCES, errno.EISDIR, errno.ENOTDIR)
SYSTEM = {"PATH": "/usr/bin:/bin", "LC_ALL": "C"}


@sandboxenv(name="bwrap")
class Bubblewrap(SandboxEnvironment):
    def __init__(self, box: Box) -> None:
        super().__init__()
        self._box = box
        self._streams: list[_Stream] = []
        self._first: int | None = None

    @classmethod
    def config_deserialize(cls, config: dict[str, Any]) -> Box:
        return Box.model_validate(config)

    @classmethod
    async def sample_init(cls, task_name: str, config: Any, metadata: dict[str, str]) -> dict[str, SandboxEnvironment]:
        # Started all at once, agents would stay in step, and wait for the processor together at every call.
        async with concurrency("bwrap", launch.CORES, visible=False):
            return {"default": await cls(config or native.system())._start()}

    @classmethod
    async def sample_cleanup(cls, task_name: str, config: Any, environments: dict[str, Any], interrupted: bool) -> None:
        for environment in environments.values():
            await environment.as_type(Bubblewrap)._stop()

    def default_polling_interval(self) -> float:
        return 0.2

    async def _start(self) -> Self:
        options, settings = launch.layout(self._box)
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.send(marshal.dumps(settings, 4))
        self._control.setblocking(False)
        info, errors, (gate, go) = _Stream(2**16), _Stream(2**16), os.pipe()
        self._streams += [info, errors]
        as_root = bool(settings["owned"])
        user = ["--uid", "0", "--gid", "0"]
        if as_root:  # The server gives these up as soon as it has become `nobody`.
            user = [
                "--userns-block-fd",
                str(gate),
                *(f for c in ("SETUID", "SETGID", "CHOWN") for f in ("--cap-add", f"CAP_{c}")),
            ]
        self._process = subprocess.Popen(
            [
                *(
                    str(launch.program()),
                    *launch.ISOLATION,
                    "--as-pid-1",
                    "--info-fd",
                    str(info.inlet),
                    *user,
                    *options,
                ),
                *(self._box.python, "-ISB", "/run/ldb/server.py", str(theirs.fileno()), str(info.outlet)),
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors.inlet,
            env={"PATH": dict(self._box.variables)["PATH"]},
            # With both ends, it survives writing its info after ldb has died. Its child would wait for it for ever.
            pass_fds=[theirs.fileno(), info.inlet, info.outlet, *([gate] if as_root else [])],
            start_new_session=True,
        )
        for file in (theirs.detach(), info.inlet, errors.inlet, gate):
            os.close(file)
        try:
            with open(go, "wb"):
                await info.ended.wait()
                if info.data:
                    self._adopt(json.loads(info.data)["child-pid"], as_root)
            if not await asyncio.get_running_loop().sock_recv(self._control, 16):
                raise ConnectionError
        except BaseException as error:
            await self._stop()
            if isinstance(error, OSError):
                raise SandboxUnavailableError(f"the sandbox did not start: {errors.text().strip() or error}") from None
            raise
        return self

    def _adopt(self, pid: int, as_root: bool) -> None:
        self._first = pid
        with contextlib.suppress(OSError):
            Path(f"/proc/{pid}/oom_score_adj").write_text("1000")
        if as_root:
            for name in ("uid_map", "gid_map"):
                Path(f"/proc/{pid}/{name}").write_text(f"0 {NOBODY} 1\n1 0 1\n")

    async def _stop(self) -> None:
        if self._first and self._process.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._first, signal.SIGKILL)
        self._control.close()
        with anyio.CancelScope(shield=True):
            await anyio.to_thread.run_sync(self._process.wait)
        for stream in self._streams:
            stream.close()

    async def _run(
        self, command: list[str], stdin: bytes, folder: str, env: dict[str, str], timeout: float | None, limit: int
    ) -> tuple[int | None, "_Stream", "_Stream"]:
        """Returns when the command exits, whatever it left running. The status is None if it was cut off."""
        loop = asyncio.get_running_loop()
        channel, theirs = socket.socketpair()
        request = (command, posixpath.join(WORKDIR, folder), dict(self._box.variables) | env)
        status = None
        with channel, anyio.move_on_after(timeout) as scope:
            out, err = _Stream(limit, scope), _Stream(limit, scope)
            self._streams = [stream for stream in self._streams if not stream.ended.is_set()] + [out, err]
            files = [theirs.detach(), _in_memory(marshal.dumps(request, 4)), _in_memory(stdin), out.inlet, err.inlet]
            try:
                socket.send_fds(self._control, [b"x"], files)
            except OSError as error:
                raise SandboxUnavailableError(f"the sandbox has stopped: {error}") from None
            finally:
                for file in files:
                    os.close(file)
            channel.setblocking(False)
            if not (answer := await loop.sock_recv(channel, 16)):
                raise SandboxUnavailableError("the sandbox has stopped")
            status = int(answer)
        out.finish()
        err.finish()
        return status, out, err

    async def exec(
        self,
        cmd: list[str],
        input: str | bytes | None = None,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        user: str | None = None,
        timeout: int | None = None,
        timeout_retry: bool = True,
        concurrency: bool = True,
    ) -> ExecResult[str]:
        _only_root(user)
        limit = SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE
        status, out, err = await self._run(cmd, _encode(input or b""), cwd or "", env or {}, timeout, limit)
        if out.flooded or err.flooded:
            raise OutputLimitExceededError(SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE_STR, out.text() + err.text())
        if status is None:
            raise SandboxTimeoutError(f"timed out after {timeout} s", out.text() + err.text(), reason="command")
        if status == -errno.EACCES:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), cmd[0])
        if status < 0:
            return ExecResult(False, 127 if status == -errno.ENOENT else 126, "", f"{cmd[0]}: {os.strerror(-status)}")
        return ExecResult(status == 0, status, out.text(), err.text())

    async def write_file(self, file: str, contents: str | bytes, *, user: str | None = None) -> None:
        script = 'mkdir -p -- "$(dirname -- "$1")" && cat > "$1"'
        await self._transfer(["sh", "-c", script, "sh", file], file, _encode(contents), user)

    async def read_file(self, file: str, text: bool = True, *, user: str | None = None) -> Any:
        data = await self._transfer(["cat", "--", file], file, b"", user)
        return data.decode() if text else data

    async def _transfer(self, command: list[str], file: str, stdin: bytes, user: str | None) -> bytes:
        """Files are opened from inside, so that a symlink never resolves on the host."""
        _only_root(user)
        limit = SandboxEnvironmentLimits.MAX_READ_FILE_SIZE
        status, out, err = await self._run(command, stdin, "", SYSTEM, 120, limit)
        if out.flooded:
            raise OutputLimitExceededError(SandboxEnvironmentLimits.MAX_READ_FILE_SIZE_STR, None)
        if status != 0:
            code = next((code for code in FILE_ERRORS if os.strerror(code) in err.text()), errno.EIO)
            raise OSError(code, os.strerror(code), file)
        return bytes(out.data)


class _Stream:
    """Collects what a command writes to one pipe. What it leaves running may go on writing, and is ignored."""

    def __init__(self, limit: int, scope: anyio.CancelScope | None = None) -> None:
        self.outlet, self.inlet = os.pipe()
        os.fchmod(self.inlet, 0o666)  # For /dev/stdout, when the sandbox runs as another user.
        os.set_blocking(self.outlet, False)
        self.data, self.flooded, self.ended = bytearray(), False, asyncio.Event()
        self._limit, self._scope, self._collecting = limit, scope, True
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(self.outlet, self._read)

    def _read(self) -> bool:
        try:
            chunk = os.read(self.outlet, 2**16)
        except BlockingIOError:
            return False
        self._limit -= len(chunk)
        if self._collecting:
            self.data += chunk
            self.flooded = self._limit < 0
        if self.flooded and self._scope:
            self._scope.cancel()
        if not chunk or self._limit < 0:
            self.close()
        return True

    def finish(self) -> None:
        while not self.ended.is_set() and self._read():
            pass
        self._collecting = False

    def close(self) -> None:
        if not self.ended.is_set():
            self._loop.remove_reader(self.outlet)
            os.close(self.outlet)
            self.ended.set()

    def text(self) -> str:
        return self.data.decode(errors="replace")


def _in_memory(data: bytes) -> int:
    file = os.memfd_create("ldb")
    os.pwrite(file, data, 0)
    return file


def _encode(contents: str | bytes) -> bytes:
    return contents.encode(errors="replace") if isinstance(contents, str) else contents


def _only_root(user: str | None) -> None:
    if user not in (None, "root", "0"):
        raise SandboxUserUnsupportedError(f"A bubblewrap sandbox has one user, root; it has no '{user}'.")
