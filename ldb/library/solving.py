"""The stages in which something is written: by an agent, or by playing a checked-in solution."""

from ldb.agents import programs
from ldb.config import Agent
from ldb.library.setting import Setting
from ldb.plan import Fault, Outcome, Stage
from ldb.sandbox import shell
from ldb.spend import Spender
from ldb.store import stage_key
from ldb.tree import Tree

REVISION = 1


def agent_stage(kind: str, setting: Setting, agent: Agent, prompt: str, spender: Spender, which: list[object]) -> Stage:
    """`which` names the task, the problem and the attempt: two that read alike are still independent."""

    async def work() -> Outcome:
        from ldb.agents.act import act

        await setting.furnish()
        return await _saved(setting, await act(agent.harness, prompt, setting.limits))

    limits = setting.limits.model_dump(exclude_none=True)
    key = stage_key(kind, REVISION, **setting.identity, **agent.identity, prompt=prompt, limits=limits, which=which)
    return Stage(
        key, work, prompt=prompt, sandbox=lambda: setting.sandbox(*programs.mounts(agent.harness)), spender=spender
    )


def reference_stage(kind: str, setting: Setting, solution: Tree, which: list[object]) -> Stage:
    async def work() -> Outcome:
        await setting.furnish()
        if "solve.sh" not in solution.files:
            await shell.put(solution.under("workspace"))
        elif (ran := await shell.put(solution.under("solution"), "bash /solution/solve.sh")).code:
            raise Fault(f"the reference's solve.sh failed: {ran.said}")
        return await _saved(setting, {"limit": None, "ending": None})

    key = stage_key(kind, REVISION, **setting.identity, solution=solution.digest, which=which)
    return Stage(key, work, prompt="No model: the checked-in solution is copied in.", sandbox=setting.sandbox)


async def _saved(setting: Setting, ending: dict[str, str | None]) -> Outcome:
    workspace, left_out = await shell.take("/workspace", setting.brief.excludes)
    return Outcome(ending | {"digest": workspace.digest, "left_out": left_out}, workspace)
