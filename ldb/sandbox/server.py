"""The first process of a bubblewrap sandbox: it starts the host's commands and enforces the limits.

It runs on the environment's own Python and imports only what starts fast. As process 1 it ignores every signal sent
from inside, and when the host's end of its socket closes, however that happens, it exits and the kernel ends the rest.
"""

import _signal
import _socket
import marshal
import os
import resource
import select
import sys
import time

WATCH_SECONDS = 0.2
PR_SET_NO_NEW_PRIVS = 38


def leave_root(folders: list) -> None:
    """Becomes the namespace's user 0, who is `nobody` outside: the kernel exempts the real root from process limits."""
    import _ctypes

    for folder in sorted(folders, reverse=True):  # Each before its parent, which may then be closed to us.
        if not os.statvfs(folder).f_flag & os.ST_RDONLY:
            os.chown(folder, 0, 0)
    os.setgroups([])
    os.setresgid(0, 0, 0)
    os.setresuid(0, 0, 0)
    libc = _ctypes.dlopen(None)  # type: ignore[arg-type]
    header, no_capabilities = (0x20080522).to_bytes(4, sys.byteorder) + bytes(4), bytes(24)
    for name, arguments in (("prctl", (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)), ("capset", (header, no_capabilities))):
        if _ctypes.call_function(_ctypes.dlsym(libc, name), arguments):  # type: ignore[attr-defined]
            sys.exit(f"{name} failed")


def mirror(source: str, target: str, top: bool = True) -> None:
    """Stands in for an overlay: private folders, whose files can be replaced, linked to the read-only originals."""
    for entry in os.scandir(source):
        copy = f"{target}/{entry.name}"
        if os.path.lexists(copy):
            continue
        if entry.is_symlink():
            os.symlink(os.readlink(entry.path), copy)
        elif entry.is_dir():
            os.mkdir(copy)
            mirror(entry.path, copy, top=False)
        elif top or entry.name.endswith("lock"):
            with open(entry.path, "rb") as original, open(copy, "wb") as file:
                file.write(original.read())
            os.chmod(copy, entry.stat().st_mode)
        else:
            os.symlink(entry.path, copy)


def furnish(settings: dict) -> None:
    if settings["owned"]:
        leave_root(settings["owned"])
    os.umask(0o022)
    for source, target in settings["mirrors"]:
        mirror(source, target)
    for folder in settings["folders"]:
        os.makedirs(folder, exist_ok=True)
    for limit, value in settings["rlimits"].items():
        hard = resource.getrlimit(limit)[1]
        resource.setrlimit(limit, (value if hard < 0 else min(value, hard),) * 2)


def kill(pid: int) -> None:
    try:  # noqa: SIM105
        os.kill(pid, _signal.SIGKILL)
    except ProcessLookupError:
        pass


def watch(settings: dict, stored_before: int) -> int:
    """Kills what has outgrown the limits. Returns the bytes that files take."""
    sizes = {}
    for pid in os.listdir("/proc"):
        if pid.isdigit() and pid != "1":
            try:
                with open(f"/proc/{pid}/statm") as file:
                    _, resident, shared, *_ = map(int, file.read().split())
                sizes[int(pid)] = (resident - shared) * resource.getpagesize()
            except (OSError, ValueError):
                continue
    stored = sum((disk.f_blocks - disk.f_bfree) * disk.f_frsize for disk in map(os.statvfs, settings["disks"]))
    if len(sizes) > settings["processes"] or stored > max(settings["storage"], stored_before):
        kill(-1)
    while sum(sizes.values()) > settings["memory"]:
        largest = max(sizes, key=sizes.__getitem__)
        kill(largest)
        del sizes[largest]
    return stored


def start(request: int, *streams: int) -> int:
    command, folder, variables = marshal.loads(os.pread(request, os.fstat(request).st_size, 0))
    os.chdir(folder)
    os.putenv("PATH", variables["PATH"])
    return os.posix_spawnp(
        command[0],
        command,
        variables,
        file_actions=[(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)],
        setpgroup=0,
        setsigdef=(_signal.SIGPIPE, _signal.SIGXFSZ),
    )


def reply(channel: int, status: int) -> None:
    """An exit status, or minus the errno of a command that could not start."""
    try:  # noqa: SIM105
        os.write(channel, b"%d" % status)
    except OSError:
        pass
    os.close(channel)


def accept(control: _socket.socket, running: dict) -> None:
    message, attached, _, _ = control.recvmsg(1, _socket.CMSG_SPACE(20), _socket.MSG_CMSG_CLOEXEC)
    if not message:
        os._exit(0)
    channel, *files = memoryview(attached[0][2]).cast("i")
    try:
        running[start(*files)] = channel
    except OSError as error:
        reply(channel, -(error.errno or 1))
    except ValueError:  # A NUL in the command.
        reply(channel, -22)
    for file in files:
        os.close(file)


def reap(running: dict) -> bool:
    """Reports the commands that have ended. Returns whether any process is left."""
    try:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] in running:
                code = os.waitstatus_to_exitcode(ended[1])
                reply(running.pop(ended[0]), 128 - code if code < 0 else code)
    except ChildProcessError:
        return False
    return True


def serve(socket: int) -> None:
    control = _socket.socket(fileno=os.dup(socket))
    os.close(socket)
    settings = marshal.loads(control.recv(2**17))
    furnish(settings)
    wake, alarm = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    _signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    _signal.signal(_signal.SIGCHLD, lambda *_: None)
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    control.send(b"ready")
    running: dict = {}
    busy, stored, watched = False, 0, time.monotonic()
    while True:
        awaited: list = [control, wake, *running.values()]
        ready = select.select(awaited, [], [], WATCH_SECONDS if busy else None)[0]
        for pid in [pid for pid, channel in running.items() if channel in ready]:  # The host has stopped waiting.
            kill(-pid)
            os.close(running.pop(pid))
        if wake in ready:
            os.read(wake, 4096)
        if control in ready:
            accept(control, running)
        busy = reap(running)
        if time.monotonic() - watched >= WATCH_SECONDS:
            stored, watched = watch(settings, stored), time.monotonic()


if __name__ == "__main__":
    os.close(int(sys.argv[2]))  # A pipe that only bubblewrap needed.
    serve(int(sys.argv[1]))
