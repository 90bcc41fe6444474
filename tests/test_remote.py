"""What ldb asks of Kubernetes, Modal and Daytona, as read by each provider's own code. No service is contacted."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import miniature
import pytest
import yaml

from ldb import DATA
from ldb.sandbox.box import Box
from ldb.sandbox.image import Recipe
from ldb.sandbox.providers import Sandbox
from ldb.tree import Tree

SIZES = {"cpus": 3, "memory_mb": 5000, "storage_mb": 8000, "variables": (("PRICE", "$(five)"),)}
needs_python_312 = pytest.mark.skipif(sys.version_info < (3, 12), reason="inspect-sandboxes needs Python 3.12")


def configured(name):
    return Sandbox(**yaml.safe_load((DATA / f"conf/sandbox/{name}.yaml").read_text()))


def built_remotely(name, tmp_path, monkeypatch):
    monkeypatch.setenv("LDB_CACHE", str(tmp_path / "cache"))
    library = miniature.put(tmp_path / "clone", {"README.md": "A library.\n"})
    recipe = Recipe("a task", "FROM base\nCOPY pins /opt/\n", Tree({"pins": b"six\n"}), library, "echo set up")
    sandbox = configured(name)
    spec = sandbox.spec(sandbox.box(recipe).model_copy(update=SIZES))
    assert spec.type == name and not sandbox.mounts
    return spec.config


def test_kubernetes_gets_a_pod_with_limits_and_no_network():
    import k8s_sandbox
    from k8s_sandbox.compose._compose import ComposeConfigValuesSource

    if not shutil.which("helm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("helm is not installed")
    spec = configured("k8s").spec(Box(image="localhost/team/ldb:1", **SIZES))
    chart = Path(k8s_sandbox.__file__).parent / "resources/helm/agent-env"
    with ComposeConfigValuesSource(spec.config).values_file() as values:
        render = ["helm", "template", "test", chart, "--values", values, "--kubeconfig", os.devnull]
        objects = list(filter(None, yaml.safe_load_all(subprocess.check_output(render))))
    [pod] = [each["spec"]["template"] for each in objects if each["kind"] == "StatefulSet"]
    [container] = [each for each in pod["spec"]["containers"] if each["name"] == "default"]
    assert (spec.type, container["image"], container["workingDir"]) == ("k8s", "localhost/team/ldb:1", "/workspace")
    assert container["resources"]["limits"] == {"cpu": "3", "memory": "5000Mi", "ephemeral-storage": "8000Mi"}
    assert {"name": "PRICE", "value": "$$(five)"} in container["env"]
    assert (pod["spec"]["runtimeClassName"], pod["spec"]["automountServiceAccountToken"]) == ("gvisor", False)
    [denial] = [each["spec"] for each in objects if "egressDeny" in each.get("spec", {})]
    assert denial["egressDeny"] == [{"toEntities": ["all"]}]
    assert denial["endpointSelector"]["matchLabels"]["inspect/service"] == pod["metadata"]["labels"]["inspect/service"]


@needs_python_312
def test_modal_gets_a_sandbox_with_limits_and_no_network(tmp_path, monkeypatch):
    import inspect

    import modal
    from inspect_sandboxes.modal._compose import convert_compose_to_modal_params

    asked = convert_compose_to_modal_params(built_remotely("modal", tmp_path, monkeypatch), None)
    assert asked.kwargs.keys() <= inspect.signature(modal.Sandbox.create).parameters.keys()
    assert isinstance(asked.kwargs.pop("image"), modal.Image) and asked.command[-2:] == ["sleep", "infinity"]
    assert asked.kwargs == {
        "block_network": True,
        "cpu": (3, 3),
        "memory": (5000, 5000),
        "env": {"PRICE": "$(five)"},
        "workdir": "/workspace",
        "idle_timeout": 7200,
    }


@needs_python_312
def test_daytona_gets_a_sandbox_with_limits_and_no_network(tmp_path, monkeypatch):
    from inspect_sandboxes.daytona._compose import create_single_service_params

    asked = create_single_service_params(built_remotely("daytona", tmp_path, monkeypatch), None, {})
    assert (asked.network_block_all, asked.os_user, asked.env_vars) == (True, "root", {"PRICE": "$(five)"})
    assert (asked.resources.cpu, asked.resources.memory, asked.resources.disk) == (3, 5, 8)
    assert asked.ephemeral and asked.auto_stop_interval == 120
    uploaded = {Path(each.source_path).name for each in asked.image._context_list}
    assert uploaded == {"pins", "library", "setup.sh"}


@pytest.mark.parametrize(
    ("overrides", "remedies"),
    [
        (["sandbox=k8s"], ["sandbox.registry"]),
        (["sandbox=k8s", "sandbox.registry=localhost/ldb"], ["helm is not installed"]),
        (["sandbox=modal"], ['pip install ".[modal]"', "modal setup"]),
        (["sandbox=daytona"], ['pip install ".[daytona]"', "DAYTONA_API_KEY"]),
    ],
)
def test_a_provider_that_is_not_set_up_stops_the_run_with_a_remedy(ldb, tmp_path, overrides, remedies):
    said = ldb(miniature.task(tmp_path), *overrides, env={"PATH": "", "HOME": str(tmp_path)}, code=2).stderr
    assert any(remedy in said for remedy in remedies), said


def test_the_diagnosis_of_a_bare_machine_gives_a_remedy_for_each_way_to_run(tmp_path):
    script = "from ldb.sandbox.providers import diagnosis; import json; print(json.dumps(diagnosis()))"
    found = yaml.safe_load(subprocess.check_output([sys.executable, "-c", script], env={"PATH": "", "HOME": tmp_path}))
    assert [name for name, _, _ in found] == ["bubblewrap", "docker", "image builder", "k8s", "modal", "daytona"]
    assert not any(works for _, works, _ in found[1:])
    assert "Install Docker" in found[1][2] and "buildah" in found[2][2] and "helm" in found[3][2]
