"""Environments from images, under bubblewrap and under a real Docker engine."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import docker_engine
import miniature
import pytest
from miniature import honest, put
from ruff import find_ruff_bin
from runner import Started, clean_env
from scripted import work, write

from ldb import cache
from ldb.library.behavior import PUBLISHED_TEST_SET

BASE = "localhost/ldb-test-wheels:1"
WHEELS = ["uv==0.9.5", "ruff==0.16.6", "six==1.17.0", *PUBLISHED_TEST_SET, *miniature.REQUIREMENTS.split()]

# As in the published images: two stages, a Python under /root, a virtual environment in /workspace, a warm cache.
DOCKERFILE = f"""\
FROM {BASE} AS tools
RUN python3 -m zipfile -e /wheels/uv-*.whl /tmp/uv && mv /tmp/uv/*.data/scripts /out && chmod +x /out/*
FROM {BASE}
COPY --from=tools /out/ /usr/local/bin/
ARG OWN=/root/.local/share/python
RUN mkdir -p $OWN/bin $OWN/lib /root/.local/bin /usr/local/cargo /opt/neutral && cp /usr/bin/python3.11 $OWN/bin \\
    && cp -r /usr/lib/python3.11 $OWN/lib && ln -s $OWN/bin/python3.11 /usr/local/bin/python3 \\
    && echo kept > /root/.local/bin/note && ln -s /etc /opt/linked-cache
ENV UV_CACHE_DIR=/opt/uv-cache CARGO_HOME=/usr/local/cargo LINKED_CACHE=/opt/linked-cache GREETING="a \\$b=c"
ENV VIRTUAL_ENV=/workspace/.venv PATH=/workspace/.venv/bin:$PATH UV_LINK_MODE=copy
COPY requirements.txt /opt/neutral/
RUN uv venv -p /usr/local/bin/python3 /workspace/.venv && uv pip install -r /opt/neutral/requirements.txt ruff
WORKDIR /workspace
"""

LOOK_AROUND = r"""
echo "greeting=$GREETING"
echo "note=$(cat /root/.local/bin/note)"
echo "localhost=$(python -c 'import socket; print(socket.gethostbyname("localhost"))')"
echo "interfaces=$(tail -n+3 /proc/net/dev | cut -d: -f1 | grep -E 'lo|eth|en' | xargs)"
echo "library=$(ls /library | xargs)"
echo "linked=$(grep -c CODENAME=bookworm /opt/linked-cache/os-release) $(ls /opt/linked-cache/ldb-python)"
echo "left=$(ls /root/mark /workspace/.venv/mark /opt/uv-cache/mark /usr/local/cargo/mark 2>/dev/null)"
echo "written=$(for f in /library /opt /opt/uv-cache /root /tmp /usr/local/cargo /workspace/.venv; do
    touch $f/mark 2>/dev/null && echo $f; done | xargs)"
"""
SURROUNDINGS = {
    "greeting": "a $b=c",
    "note": "kept",
    "localhost": "127.0.0.1",
    "interfaces": "lo",
    "library": "GUIDE.md",
    "linked": "1 /opt/linked-cache/ldb-python",
    "left": "",
    "written": "/opt /opt/uv-cache /root /tmp /usr/local/cargo /workspace/.venv",
}
PUBLISHED_TESTS = {
    "behavior.sh": """uvx --with pytest==8.4.1 pytest /tests/test_solution.py; passed=$((! $?))
        echo "{\\"passed\\": $passed, \\"total\\": 1}" > /logs/verifier/reward.json""",
    "test_solution.py": "import subprocess\ndef test_sum():\n    assert subprocess.check_output("
    "['/workspace/.venv/bin/python', '/workspace/main.py'], input=b'1\\n2\\n') == b'3\\n'\n",
}
COMPARED = ("id", "status", "reason", "score", "passed", "total", "metrics", "reference", "flags", "tokens")


def need(obstacle):
    if obstacle:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(obstacle)


def docker(env, *arguments):
    return cache.host("docker", *arguments, env=env, remedy="")


def wheels():
    def fetch(folder):
        uv = shutil.which("uv", path=os.path.dirname(sys.executable))
        options = ("--python-version=3.11", "--only-binary=:all:", "--dest", folder / "wheels")
        cache.download(uv, "tool", "run", "--python", sys.executable, "pip", "download", *options, *WHEELS, remedy="")

    return cache.cached("test-docker", WHEELS, fetch)


@pytest.fixture(scope="module")
def memory():
    """Unpacked images are many files, which a disk is slow to write and to delete."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def engine(memory):
    """The variables for ldb: a real engine with a base image that installs offline, and an empty cache."""
    need(docker_engine.obstacle())
    folder = memory / "docker"
    offline = "ENV PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels UV_CONFIG_FILE=/etc/uv.toml"
    config = "RUN printf 'no-index = true\\nfind-links = [\"/wheels\"]\\n' > /etc/uv.toml"
    put(folder, {"Dockerfile": f"FROM {docker_engine.BASE}\nCOPY wheels /wheels\n{config}\n{offline}\n"})
    with docker_engine.engine() as variables:
        docker(variables, "build", "--tag", BASE, "--file", folder / "Dockerfile", wheels())
        yield variables | {"LDB_CACHE": str(folder / "cache")}


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("task")
    clone = put(folder / "six", {"GUIDE.md": "How to use six.\n"})
    git = "git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm one && git tag v1"
    subprocess.run(git, shell=True, cwd=clone, check=True)
    library = f"source: six==1.17.0\nisolation_identifiers: [six]\nclone: {clone}\nref: v1\n"
    saved_on_windows = "\ufeff" + DOCKERFILE.replace("\n", "\r\n")
    extra = {"environment/Dockerfile": saved_on_windows, "existing_library/six/config.yaml": library}
    return miniature.task(folder, extra=extra | {"environment/.dockerignore": "*\n!requirements.txt\n"})


def curious(call):
    """An honest agent that, with the production library, also reports on its sandbox."""
    if miniature.role(call) != "production":
        return honest(call)
    return work(call, f"({LOOK_AROUND}) > seen.txt\n" + write({"main.py": miniature.PRODUCTION}))


def seen(directory):
    return [
        dict(line.split("=", 1) for line in path.read_text().splitlines()) for path in directory.glob("**/seen.txt")
    ]


def programs(folder, *names, **scripts):
    """A PATH with nothing but the system's basic tools, those named, and these scripts."""
    folder.mkdir()
    for name in {"sh", "true", "tar", "chmod", "chown", "git", *names}:
        (folder / name).symlink_to(shutil.which(name))
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return str(folder)


def on_its_own(job, folder, env, prefix=()):
    """The rows of a run in a fresh interpreter."""
    command = [*prefix, sys.executable, "-m", "ldb", *job, "output_dir=run"]
    done = subprocess.run(command, cwd=folder, env=clean_env(env), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line) for line in (folder / "run/trials.jsonl").read_text().splitlines()]


def test_both_sandboxes_give_the_same_rows_from_one_image(ldb, server, engine, tasks):
    server.script = curious
    job = (tasks, *server.local(), "implementers=same", "attempts=1")
    fast = ldb(*job, "store=one", env=engine)
    slow = ldb(*job, "store=two", "sandbox=docker", env=engine)
    assert fast.scores["authored"] == fast.scores["production"] == 1 > fast.scores["none"] > 0
    assert not any(row["reused"] for row in slow.rows)
    assert [[row[key] for key in COMPARED] for row in fast.rows] == [
        [row[key] for key in COMPARED] for row in slow.rows
    ]
    assert seen(fast.directory) == seen(slow.directory) == [SURROUNDINGS]
    assert (fast.manifest["sandbox"], slow.manifest["sandbox"]) == ("bwrap", "docker")
    assert fast.manifest["environments"] == slow.manifest["environments"] == {"sums": "image"}
    assert "Building an image" not in slow.output and docker(engine, "ps", "-aq") == ""


def test_an_image_runs_unprivileged_and_without_overlays(server, engine, tasks, tmp_path):
    server.script = curious
    old_bubblewrap = f'case "$*" in *--overlay-src*) exit 1;; esac\nexec {shutil.which("bwrap")} "$@"'
    path = f"{programs(tmp_path / 'bin', bwrap=old_bubblewrap)}:{engine['PATH']}"
    as_a_user = ["unshare", "--map-user=1000", "--map-group=1000"]
    job = [tasks, *server.local(), "implementers=same", "attempts=2"]
    rows = on_its_own([*job, "conditions=production"], tmp_path, engine | {"PATH": path}, as_a_user)
    assert [row["score"] for row in rows] == [1, 1]
    assert seen(tmp_path / "run") == [SURROUNDINGS] * 2


def test_without_bubblewrap_auto_is_docker_on_a_generated_image(ldb, server, engine, tmp_path):
    probe = """(sleep 0.1 &); kill -9 -1; sleep 2; (
        echo "zombies=$(ps -eo stat | grep -c Z)"
        cd /sys/fs/cgroup
        echo "memory=$(cat memory.max memory/memory.limit_in_bytes 2>/dev/null)"
        echo "processes=$(cat pids.max pids/pids.max 2>/dev/null)"
        echo "cpu=$(cat cpu.max cpu/cpu.cfs_quota_us 2>/dev/null | cut -d' ' -f1)"
        echo "library=$(ls /library/six.py; touch /library/mark 2>/dev/null && echo written)"
    ) > seen.txt
    """
    server.script = lambda call: work(call, probe + write({"main.py": miniature.PRODUCTION}))
    env = engine | {"PATH": f"{programs(tmp_path / 'bin', bwrap='echo no namespaces >&2; exit 1')}:{engine['PATH']}"}
    job = (miniature.task(tmp_path), *server.local(), "implementers=same", "attempts=1", "conditions=production")
    job += ("limits.use.memory_mb=512", "limits.use.cpus=1")
    result = ldb(*job, f"sandbox.base_images.python={BASE}", env=env)
    assert result.scores == {"production": 1}
    assert (result.manifest["sandbox"], result.manifest["environments"]) == ("docker", {"sums": "generated image"})
    limits = {"memory": str(512 * 2**20), "processes": "1024", "cpu": "100000"}
    assert seen(result.directory) == [{"zombies": "0", "library": "/library/six.py", **limits}]
    assert "`native` needs bubblewrap" in ldb(*job, "environment=native", env=env, code=2).stderr
    same, other = (ldb("plan", *job, f"sandbox.base_images.python={base}", env=env) for base in (BASE, f"{BASE}b"))
    assert same.stdout != other.stdout == ldb("plan", *job, "store=empty", env=env).stdout


def test_a_provider_without_mounts_is_sent_the_library_and_the_test_tools(engine, tmp_path):
    """Docker stands in for Daytona: it is given the same config, and builds the same context."""
    provider = """
from inspect_ai.util import sandboxenv
from inspect_ai.util._sandbox.docker.docker import DockerSandboxEnvironment

@sandboxenv(name="daytona")
class StandIn(DockerSandboxEnvironment):
    pass
"""
    package = {"inspect_sandboxes.py": provider, "stand_in-1.dist-info/METADATA": "Name: stand-in\nVersion: 1\n"}
    package["stand_in-1.dist-info/entry_points.txt"] = "[inspect_ai]\nstand_in = inspect_sandboxes\n"
    env = engine | {"PYTHONPATH": str(put(tmp_path / "provider", package)), "DAYTONA_API_KEY": "unused"}
    tests = {f"evaluation/add/tests/{name}": text for name, text in PUBLISHED_TESTS.items()}
    job = [miniature.task(tmp_path, extra=tests), "sandbox=daytona", f"sandbox.base_images.python={BASE}"]
    (tmp_path / "tasks/sums/evaluation/add/tests/cases.yaml").unlink()
    job += [f"library={put(tmp_path / 'tally', miniature.LIBRARY)}", "conditions=authored", "limits.use.cpus=1"]
    [row] = on_its_own([*job, "attempts=1"], tmp_path, env)
    assert (row["score"], row["passed"], row["total"]) == (1, 1, 1)


def test_no_container_outlives_a_killed_run(server, engine, tasks, tmp_path):
    asked = threading.Event()
    server.script = lambda call: asked.set() or work(call, "sleep 600")
    job = (tasks, *server.local(), "design_only=true", "implementers=same", "attempts=1", "sandbox=docker")
    run = Started(job, tmp_path, engine)
    while not asked.wait(0.2):
        assert run.process.is_alive(), run.wait().output
    assert docker(engine, "ps", "-q")
    os.kill(run.process.pid, signal.SIGKILL)
    run.wait()
    for _ in range(300):
        if not (left := docker(engine, "ps", "-aq")):
            break
        time.sleep(0.2)
    assert not left


@pytest.mark.parametrize(
    ("line", "message"),
    [("RUN rm /usr/bin/python3", "the image has no `python3`"), ("RUN echo no such $((6*7)); false", "no such 42")],
)
def test_a_dockerfile_that_will_not_do_is_named(ldb, engine, tmp_path, line, message):
    tasks = miniature.task(tmp_path, extra={"environment/Dockerfile": f"FROM {BASE}\n{line}\n"})
    said = ldb(tasks, "design_only=true", env=engine, code=2).stderr
    assert message in said and "sums/environment/Dockerfile" in said


@pytest.mark.parametrize("tool", ["podman", "buildah"])
def test_podman_and_buildah_serve_as_well_as_docker(ldb, memory, tmp_path, tool):
    need(docker_engine.obstacle() or (not shutil.which(tool) and f"{tool} is not installed"))
    own = memory / tool
    storage = f'[storage]\ndriver = "overlay"\ngraphroot = "{own}/images"\nrunroot = "{own}/run"\n'
    storage += '[storage.options]\nskip_mount_home = "true"\n'
    settings = f'[containers]\nnetns = "none"\n[engine]\ntmp_dir = "{own}/tmp"\nevents_logger = "none"\n'
    put(own, {"storage.conf": storage, "containers.conf": settings})
    env = {"CONTAINERS_STORAGE_CONF": f"{own}/storage.conf", "CONTAINERS_CONF": f"{own}/containers.conf"}
    env |= {"BUILDAH_ISOLATION": "chroot", "LDB_CACHE": str(own / "cache"), "TMPDIR": str(own)}
    others = {name: "exit 1" for name in ("docker", "podman", "buildah") if name != tool}
    env["PATH"] = f"{programs(tmp_path / 'bin', **others)}:{os.environ['PATH']}"
    dockerfile = "FROM scratch\nADD base.tar /\nCOPY ruff /usr/bin/\nENV WORD='from the image' PATH=/usr/bin\n"
    dockerfile += "RUN python3 -m venv --without-pip /workspace/.venv\n"
    extra = {"environment/Dockerfile": dockerfile, "environment/base.tar": docker_engine.base_archive().read_bytes()}
    extra["task.yaml"] = "library_name: tally\nlanguage: python\nproblems: [add]\n"
    cases = miniature.CASES.replace("python main.py", "test \"$WORD\" = 'from the image' && python main.py")
    tasks = miniature.task(own, cases=cases, extra=extra)
    shutil.copy(find_ruff_bin(), own / "tasks/sums/environment/ruff")
    result = ldb(tasks, "conditions=none", "attempts=1", env=env)
    assert f"with {tool}" in result.stderr and [row["passed"] for row in result.rows] == [4]
    shutil.rmtree(own)


def test_with_no_container_tool_the_error_points_to_the_native_environment(ldb, tasks, tmp_path):
    env = {"PATH": programs(tmp_path / "bin", "bwrap"), "LDB_CACHE": str(tmp_path / "cache")}
    said = ldb(tasks, "conditions=none", env=env, code=2).stderr
    assert "Docker, Podman or Buildah" in said and "environment=native" in said
    assert "docker is not installed" in ldb(tasks, "sandbox=docker", env=env, code=2).stderr


def test_codex_runs_under_docker(ldb, server, engine, tasks):
    server.script = honest
    job = (tasks, "model=astra", "harness=codex", "implementers=same", "attempts=1", "conditions=none")
    [row] = ldb(*job, "sandbox=docker", env=engine | server.env).rows
    assert (row["harness"], row["passed"], row["total"]) == ("codex", 4, 4)
