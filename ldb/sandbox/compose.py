"""A Box as a Compose config, which Inspect's providers for Docker, Kubernetes, Modal and Daytona all read."""

import math
from typing import Any

from ldb.sandbox.box import Box
from ldb.sandbox.launch import PROCESSES

FIRST_PROCESS = ["env", "--ignore-signal=CHLD", "sleep", "infinity"]
"""The init. The kernel reaps its orphans, and no signal from inside ends it, whereas Docker's ends with its child."""
IDLE_MINUTES = 120
"""After this long without a command, a sandbox's run is taken to have died."""


def _config(box: Box, service: dict[str, Any], rest: dict[str, Any]) -> dict[str, Any]:
    limits = {"cpus": box.cpus, "memory": f"{box.memory_mb}m"}
    shared = {
        "entrypoint": FIRST_PROCESS,
        "working_dir": "/workspace",
        "network_mode": "none",
        "environment": dict(box.variables),
        "deploy": {"resources": {"limits": limits, "reservations": limits}},
    }
    return {"services": {"default": shared | service}, **rest}


def _literal(text: str) -> str:
    """Compose and Kubernetes both expand variables."""
    return text.replace("$", "$$")


def _environment(box: Box) -> dict[str, str]:
    return {name: _literal(value) for name, value in box.variables}


def docker(box: Box, project: str, cores: int) -> dict[str, Any]:
    shown = {mount.target: mount.source for mount in box.mounts} | ({"/library": box.library} if box.library else {})
    bind = {"type": "bind", "read_only": True, "bind": {"create_host_path": False}}
    service = {
        "image": box.image,
        "x-local": True,
        "pull_policy": "never",
        "hostname": "sandbox",
        "extra_hosts": ["sandbox:127.0.0.1"],
        "environment": _environment(box),
        "volumes": [bind | {"source": _literal(source), "target": target} for target, source in shown.items()],
        "deploy": None,
        "cpus": min(box.cpus, cores),  # Docker refuses more than it has.
        "mem_limit": f"{box.memory_mb}m",
        "memswap_limit": f"{box.memory_mb}m",
        "shm_size": f"{box.memory_mb}m",
        "pids_limit": PROCESSES,
        "ulimits": {"core": 0, "fsize": box.storage_mb * 2**20},
        "cap_drop": ["ALL"],
        "cap_add": ["CHOWN", "DAC_OVERRIDE", "FOWNER"],  # The image's files may belong to any user.
        "security_opt": ["no-new-privileges"],
        "stop_grace_period": "0s",
    }
    return _config(box, service, {"x-inspect_docker_sandbox": {"project_prefix": project}})


def k8s(box: Box, runtime: str | None) -> dict[str, Any]:
    service = {
        "image": box.image,
        "environment": _environment(box),
        "runtime": runtime or "CLUSTER_DEFAULT",
        "security_opt": ["no-new-privileges"],
        "x-k8s": {"resources": {"limits": {"ephemeral-storage": f"{box.storage_mb}Mi"}}},
    }
    return _config(box, service, {"x-k8s": {"automount_service_account_token": False}})


def modal(box: Box) -> dict[str, Any]:
    return _config(box, {"build": {"context": box.image}}, {"x-modal": {"idle_timeout": IDLE_MINUTES * 60}})


def daytona(box: Box) -> dict[str, Any]:
    sizes = {"cpu": box.cpus, "memory": math.ceil(box.memory_mb / 1024), "disk": math.ceil(box.storage_mb / 1024)}
    own = {"resources": sizes, "ephemeral": True, "auto_stop_interval": IDLE_MINUTES, "timeout": 3600}  # To build.
    return _config(box, {"build": {"context": box.image}, "user": "root"}, {"x-daytona": own})
