"""OpenAI's Codex, run in the sandbox by inspect-swe."""

from inspect_ai.agent import Agent
from inspect_ai.model import Model
from inspect_swe import codex_cli

from ldb.agents.bridge import bridged
from ldb.config import Harness, Limits


def harness(model: Model, config: Harness, limits: Limits) -> Agent:
    codex = codex_cli(
        model_config=model.name,  # Codex picks its prompt and tools by this name.
        web_search="disabled",
        home_dir="$HOME/.codex",
        cwd="/workspace",
        config_overrides={
            "allow_login_shell": "false",  # A profile would reset the environment's PATH.
            "features.plugins": "false",  # They come from the network.
        },
    )
    return bridged(codex, model, config, limits, "codex_cli_bin/bin/codex")
