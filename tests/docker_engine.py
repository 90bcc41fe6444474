"""A private Docker engine with one local base image, for machines that have no engine and can pull no image.

    with engine() as variables:
        subprocess.run(["docker", "run", "--rm", BASE, "python3", "-V"], env=os.environ | variables)

It needs root on Debian. The engine keeps its images in memory. It has a network namespace of its own, so its bridge
leads nowhere and its builds are offline.
"""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from ldb import cache

BASE = "ldb-test-base:bookworm"
SUITE = "trixie"  # Inspect needs engine 24.0.6, which is newer than bookworm's.
PACKAGES = ("docker.io", "docker-cli", "docker-compose", "docker-buildx", "containerd", "tini")
IN_BASE = "python3,python3-pip,python-is-python3,procps"
NO_NETWORK = ("--iptables=false", "--ip6tables=false", "--ip-forward=false", "--ip-masq=false")


def obstacle():
    """Why the engine cannot start here, or None."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return "a private Docker engine needs root on Debian"
    return None


def _host(*command, **options):
    return cache.host(*command, remedy="The private Docker engine could not be set up.", **options)


def base_archive():
    """The base image's files, as a tar archive."""

    def build(folder):
        if not shutil.which("debootstrap"):
            _host("apt-get", "install", "-y", "--no-install-recommends", "debootstrap")
        root = folder / "root"
        _host("unshare", "-m", "debootstrap", "--variant=minbase", f"--include={IN_BASE}", "bookworm", root)
        shutil.copy(root / "etc/apt/sources.list", folder)
        unwanted = ("dev/*", "var/cache/apt/*", "var/lib/apt/lists/*", "usr/share/doc/*", "usr/share/locale/*")
        _host("tar", "-cf", folder / "base.tar", *(f"--exclude=./{path}" for path in unwanted), "-C", root, ".")
        shutil.rmtree(root)

    return cache.cached("test-docker", ["base", IN_BASE], build) / "base.tar"


def _programs():
    """Debian's packages, unpacked and not installed."""

    def build(folder):
        mirror = base_archive().with_name("sources.list").read_text().split()[1]
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "lists").mkdir()
            keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
            Path(scratch, "sources.list").write_text(f"deb [signed-by={keys}] {mirror} {SUITE} main\n")
            settings = {"Dir::Etc::SourceList": f"{scratch}/sources.list", "Dir::Etc::SourceParts": "-"}
            settings |= {"Dir::State::Lists": f"{scratch}/lists", "Dir::Cache": scratch, "APT::Sandbox::User": "root"}
            apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
            _host(*apt, "update", "--error-on=any")
            _host(*apt, "download", *(f"{name}/{SUITE}" for name in PACKAGES), cwd=scratch)
            _host("apt-get", "download", "runc", cwd=scratch)  # The newer one needs a newer C library.
            for package in Path(scratch).glob("*.deb"):
                _host("dpkg", "-x", package, folder)
        (folder / "usr/bin/docker-init").unlink(missing_ok=True)
        (folder / "usr/bin/docker-init").symlink_to("tini-static")

    return cache.cached("test-docker", ["programs", SUITE, PACKAGES], build)


@contextlib.contextmanager
def engine():
    """Yields the environment variables with which `docker` and `docker compose` reach the engine."""
    programs = _programs()
    with tempfile.TemporaryDirectory(prefix="ldb-engine-") as scratch:
        folder = Path(scratch)
        plugins = {"cliPluginsExtraDirs": [str(programs / "usr/libexec/docker/cli-plugins")]}
        (folder / "config.json").write_text(json.dumps(plugins))
        (folder / "daemon.json").write_text("{}")
        variables = {
            "PATH": f"{programs}/usr/bin:{programs}/usr/sbin:{os.environ['PATH']}",
            "DOCKER_HOST": f"unix://{folder}/socket",
            "DOCKER_CONFIG": scratch,
        }
        places = {"exec-root": "exec", "pidfile": "pid", "config-file": "daemon.json"}
        command = [
            *("setpriv", "--pdeathsig", "TERM", "unshare", "-nm", "sh", "-c", 'mount -t tmpfs none /run && exec "$@"'),
            *("sh", "dockerd", "--host", variables["DOCKER_HOST"], "--data-root=/run/data", *NO_NETWORK),
            *(f"--{option}={folder / name}" for option, name in places.items()),
        ]
        with (folder / "log").open("w") as log:
            daemon = subprocess.Popen(
                command, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        try:
            deadline = time.monotonic() + 120
            while subprocess.run(["docker", "version"], env=os.environ | variables, capture_output=True).returncode:
                assert daemon.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()[-3000:]
                time.sleep(0.2)
            _host("docker", "import", "--change", 'CMD ["bash"]', base_archive(), BASE, env=variables)
            yield variables
        finally:
            daemon.terminate()
            daemon.wait()
