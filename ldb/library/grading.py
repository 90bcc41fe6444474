"""The free stages: probing an environment, installing a library, and measuring and testing a saved workspace."""

import functools
import shlex
import uuid
from collections.abc import Sequence

import anyio

from ldb import metrics
from ldb.inputs import read_text
from ldb.library import behavior
from ldb.library.cases import run_cases
from ldb.library.config import Scorer
from ldb.library.languages import BUILT, IMPORTS
from ldb.library.setting import Setting
from ldb.library.tasks import Problem
from ldb.plan import Fault, Outcome, Stage
from ldb.sandbox import shell
from ldb.store import Entry, stage_key
from ldb.tree import Tree

PROBE_REVISION = INSTALL_REVISION = MEASURE_REVISION = TEST_REVISION = 1
INSTALL_SECONDS = 900
FORMAT_SECONDS = 300


def probe_stage(setting: Setting) -> Stage:
    """The formatter is there; the production library works in its own environment, and is absent from the others."""
    task, production = setting.environment.task, setting.environment.production
    formatter = metrics.FORMATTERS[task.config.language]
    identifiers = [name for library in task.libraries.values() for name in library.config.isolation_identifiers]

    async def work() -> Outcome:
        if (version := await shell.run(formatter.version_command, timeout=FORMAT_SECONDS)).code:
            raise Fault(f"the formatter is missing. {formatter.remedy}")
        if production:
            await setting.furnish()
            if (ran := await shell.run(f"set -e\n{task.language.ready(production)}", timeout=INSTALL_SECONDS)).code:
                raise Fault(f"{production.name} is not usable: {ran.said}")
        elif (
            identifiers
            and (ran := await shell.run(f"set -e\n{task.language.leak_probe(identifiers)}", timeout=120)).code
        ):
            raise Fault(f"a production library is there in every condition; remove it from the environment: {ran.said}")
        imports = (await shell.read(IMPORTS)).decode().split() if production else []
        return Outcome({"formatter": version.stdout.strip(), "imports": imports})

    key = stage_key("probe", PROBE_REVISION, environment=setting.environment.identity, identifiers=identifiers)
    return Stage(key, work, grades=True, sandbox=setting.sandbox)


def install_stage(setting: Setting) -> Stage:
    assert setting.library
    script = f"set -e\n{setting.environment.task.language.install(setting.library.name)}"

    async def work() -> Outcome:
        await setting.furnish()
        if (ran := await shell.run(script, timeout=INSTALL_SECONDS)).code:
            return Outcome({"installs": False, "why": ran.said})
        imports = await shell.run(f"cat {IMPORTS}", timeout=60)
        built, _ = await shell.take(BUILT)
        return Outcome({"installs": True, "imports": imports.stdout.split()}, built)

    return Stage(stage_key("install", INSTALL_REVISION, **setting.identity), work, grades=True, sandbox=setting.sandbox)


@functools.cache
def formatter_config(problem: Problem, language: str) -> bytes | None:
    path = problem.folder / "tests" / metrics.FORMATTERS[language].config_name
    return read_text(path).encode() if path.exists() else None


def measure_stage(setting: Setting, solved: Entry, scorer: Scorer, formatter: str, imports: Sequence[str]) -> Stage:
    """Comes first in its sandbox, before any code of the solution or the library has run."""
    assert isinstance(setting.brief, Problem)
    language = setting.environment.task.config.language
    config = formatter_config(setting.brief, language)

    async def work() -> Outcome:
        files = solved.workspace().files
        source = await anyio.to_thread.run_sync(lambda: metrics.gather(files, language, guards=scorer.guards))
        api = await anyio.to_thread.run_sync(metrics.api_used, files, language, imports) if imports else None
        result = {"metrics": None, "unmeasured": source.unmeasured, "flags": source.flags, "api": api}
        if source.unmeasured:
            return Outcome(result)
        laid, command = metrics.FORMATTERS[language].job(source, files, config)
        folder = f"tmp/ldb-{uuid.uuid4().hex}"
        script = f"cd /{folder} && ({command}\n) && {shell.OWN_TOOLS} tar -cf /{folder}.tar . && rm -rf /{folder}"
        if (ran := await shell.put(Tree(laid).under(folder), script, FORMAT_SECONDS)).code == 127:
            raise Fault(f"the formatter is missing: {ran.said}")
        if ran.code:
            return Outcome(result | {"unmeasured": f"the code cannot be formatted: {ran.said[:300]}"})
        formatted = Tree.unpack(await shell.read(f"/{folder}.tar")).files
        measured = {name: formatted[name] for name in source.to_format} | source.verbatim
        return Outcome(result | {"metrics": await anyio.to_thread.run_sync(metrics.count, measured, scorer.tool)})

    key = stage_key(
        "measure",
        MEASURE_REVISION,
        rules=[metrics.REVISION, language, scorer.model_dump()],
        formatter=[formatter, config and config.decode()],
        workspace=solved.result["digest"],
        imports=imports,
    )
    return Stage(key, work, grades=True, sandbox=setting.sandbox)


def test_stage(setting: Setting, solved: Entry, *, is_reference: bool = False) -> Stage:
    problem, task = setting.brief, setting.environment.task
    assert isinstance(problem, Problem)
    replay = task.config.replay_install_cmd if setting.library or setting.environment.production else None

    async def work() -> Outcome:
        saved = solved.workspace()
        deleted = [  # Starter data comes back. Source that the agent deleted, and so was not measured, does not.
            name
            for name in problem.starter().files.keys() - saved.files.keys()
            if name.lower().endswith(metrics.SUFFIXES[task.config.language])
            and not metrics.excluded(name, problem.excludes)
        ]
        remove = f"rm -f -- {shlex.join(deleted)}; " if deleted else ""
        lay = f"export {shell.OWN_TOOLS}; {remove}cp -a --remove-destination /tmp/ldb-saved/. . 2>/dev/null; true"
        await setting.furnish(saved.under("tmp/ldb-saved"), then=lay)
        if replay:
            await shell.run(replay, timeout=INSTALL_SECONDS)
        env = problem.settings.verifier.env
        if problem.cases:
            result = await run_cases(problem.cases, env)
        else:
            result = await behavior.run_behavior(problem, env, setting.built())
        if is_reference and not result["passed"]:  # Not saved, so that a mended machine tries again.
            raise Fault(f"the reference passes no test here: {(result['failed'] or [{}])[0].get('detail', '')}")
        return Outcome(result)

    key = stage_key(
        "test",
        TEST_REVISION,
        **setting.identity,
        workspace=solved.result["digest"],
        tests=[problem.tests_digest, replay],
    )
    return Stage(key, work, grades=True, sandbox=functools.partial(setting.sandbox, testing=not problem.cases))
