"""ldb away from its checkout: from a wheel, from a git URL, as another user, on a bubblewrap without overlays."""

import os
import shutil
import site
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import miniature
import pytest
from runner import clean_env
from uv import find_uv_bin

CHECKOUT = Path(__file__).parent.parent
SHIPPED = ("ldb", "conf", "templates", "tasks", "puzzles")


def call(*command, cwd, env=None, **more):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=clean_env(env), capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository"
    for name in SHIPPED:
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*_cache"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    call("sh", "-c", "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm all", cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_main_job_runs_when_installed(tmp_path, repository, source):
    uv, package = find_uv_bin(), f"git+{repository.as_uri()}"
    if source == "wheel":
        tracked = call("git", "ls-files", *SHIPPED, cwd=repository).splitlines()
        miniature.put(repository, {"tasks/graphs/design/solution/__pycache__/litter.pyc": ""})
        call(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=repository)
        [package] = tmp_path.glob("*.whl")
        packed = {
            name.removeprefix("ldb/data/") for name in zipfile.ZipFile(package).namelist() if ".dist-info/" not in name
        }
        assert packed == set(tracked)
    call(uv, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    call(uv, "pip", "install", "--python", "venv", "--no-deps", package, cwd=tmp_path)
    [packages] = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    for tool in ("uv", "uvx", "ruff"):
        (tmp_path / "venv/bin" / tool).symlink_to(Path(sys.executable).with_name(tool))
    shutil.rmtree(repository)
    assert str(packages) in call("venv/bin/python", "-c", "import ldb; print(ldb.DATA)", cwd=tmp_path)
    said = call("venv/bin/ldb", "taskset.problems=[agenda]", "attempts=1", cwd=tmp_path)
    assert "4 of 4" in said


def test_a_bubblewrap_without_overlays_gives_the_same_scores(ldb, tmp_path):
    refusing = f'#!/bin/sh\ncase "$*" in *--overlay-src*) exit 1;; esac\nexec {shutil.which("bwrap")} "$@"\n'
    miniature.put(tmp_path, {"bin/bwrap": refusing}).joinpath("bin/bwrap").chmod(0o755)
    result = ldb(miniature.task(tmp_path), "attempts=1", env={"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"})
    assert result.scores == {"authored": 1, "production": 1, "none": pytest.approx(miniature.PLAIN_SIMPLICITY)}


def test_it_runs_unprivileged(tmp_path):
    """Root runs it in a user namespace in which it is an ordinary user, and has no capability."""
    ordinary = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as cache:
        run = (sys.executable, "-m", "ldb", miniature.task(tmp_path), "attempts=1")
        assert "4 of 4" in call(*ordinary, *run, cwd=tmp_path, env={"LDB_CACHE": cache})


def test_without_a_sandbox_nothing_runs_and_the_remedy_is_given(ldb, tmp_path):
    miniature.put(tmp_path, {"bin/bwrap": "#!/bin/sh\necho 'No permissions to create namespace' >&2; exit 1\n"})
    (tmp_path / "bin/bwrap").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:/usr/bin:/bin", "DOCKER_HOST": f"unix://{tmp_path}/absent.sock"}
    said = ldb(miniature.task(tmp_path), env=env, code=2).stderr
    assert "No permissions to create namespace" in said and "sysctl" in said
    doctor = ldb("doctor", env=env, code=1).stdout
    assert "missing  bubblewrap" in doctor and "ok       python " in doctor and "missing  ANTHROPIC_API_KEY" in doctor
