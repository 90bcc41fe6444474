"""Task sets in the published layout, fetched from git, with the real toolchains."""

import re
import shutil

import published
import pytest
from published import BRIEF, MINIATURES, PROBLEM
from scripted import work, write

BOOT = (
    "`array`, `base`, `binary`, `bytestring`, `containers`, `deepseq`, `directory`, `exceptions`, `filepath`, {}`mtl`, "
    "`pretty`, {}`process`, `stm`, `template-haskell`, `text`, `time`, `transformers`, `unix`"
)
RUNTIMES = {
    "python": "python (offline)",
    "rust": "rust (cargo offline)",
    "typescript": "typescript (npm offline)",
    "haskell": "haskell (cabal offline)",
}
LIBRARIES = {  # With the production library, and with none.
    "rust": ("`addup`, `either`, `fnv`, `ldb-addup-core`", "`fnv`"),
    "typescript": ("`@types/ms`, `addup`, `ms`, `tsx`, `typescript`", "`tsx`, `typescript`"),
    "haskell": (BOOT.format("`haskeline`, ", "`prettyprinter`, "), BOOT.format("", "")),
}
TRACES = {  # What an agent can find of the production library or its companions.
    "python": "find /workspace/.venv /opt -iname 'mdurl*'",
    "rust": "find /usr/local /usr/share/cargo /opt /root -name 'either-*'",
    "typescript": "find /workspace /opt /root /library -path '*node_modules/ms'",
    "haskell": "ghc-pkg list --simple-output prettyprinter; find /usr/lib/haskell-packages /var -name '*prettypr*'",
}
SIZES = {
    "python": [21, 14, 16, 11, 13, 11],
    "rust": [22, 13, 20, 20, 14],
    "typescript": [22],
    "haskell": [15, 20, 10],
}


def role(call):
    if BRIEF.strip() in call.prompt:
        return "design"
    return "none" if "BARE|" in call.prompt else "authored" if "|tally|" in call.prompt else "production"


def fields(call):
    return re.search(r"(?:USE|BARE)\|[^|]*(?:\|[^|\n]*){5}", call.prompt)[0].split("|")


@pytest.mark.parametrize("language", MINIATURES)
def test_a_miniature_passes_verify_and_a_run_under_the_papers_protocol(ldb, server, tmp_path, language):
    miniature = MINIATURES[language]
    spine = next(iter(miniature.libraries))
    taskset = [*published.serve(tmp_path, {"sums": published.files(miniature, tmp_path)}), "environment=native"]
    env = published.git_env(tmp_path)
    checks = {"python": 6, "rust": 4}.get(language, 3)
    assert f"{checks} of {checks} checks hold" in ldb("verify", *taskset, env=env).stdout

    look = f"({TRACES[language]}) 2>/dev/null | sed s/^/TRACE:/; ls /library | sed s/^/FILE:/; touch /library/x"
    solutions = {"design": miniature.library} | {  # The same bytes as `verify` tested, where it did: that saves time.
        condition: {name: published.marked(name, text) for name, text in miniature.solutions[arm].items()}
        for condition, arm in {"authored": "authored", "production": spine, "none": "no-library"}.items()
    }
    server.script = lambda call: work(call, look, write(solutions[role(call)]))
    agents = [*server.local(), "implementers=same", "attempts=1", "taskset.problems=add"]
    shutil.rmtree(tmp_path / "served")  # It was fetched once, by `verify`.
    result = ldb("experiment=paper", *taskset, *published.prompts(tmp_path), *agents, env=env)

    assert result.summary["complete"] and result.manifest["environments"] == {"sums": "native"}
    assert [row["passed"] for row in result.where(phase="design")] == [1]
    rows = result.where(phase="use")
    assert len(rows) == 3
    assert all((row["passed"], row["total"], row["flags"]) == (2, 2, []) for row in rows), rows
    assert result.scores["authored"] == result.scores["production"] == 1 > result.scores["none"] > 0
    for row in rows:
        assert tuple(row["reference"].values()) == miniature.references[row["problem"]][1:]
        assert row["published_score"] == row["score"]
        assert not (result.directory / row["workspace"] / "fixtures").exists()

    last = {role(call): call for call in server.calls}
    seen = {name: call.outputs[0] for name, call in last.items()}
    assert [name for name in seen if "TRACE:" in seen[name]] == ["production"]
    assert {name for name in seen if "FILE:" in seen[name]} == {"authored", "production"}
    assert "Read-only" in seen["authored"] and "Read-only" in seen["production"]
    assert not any(published.CANARY in call.prompt for call in server.calls)
    assert fields(last["production"])[:6] == ["USE", PROBLEM, spine, "/library", "/workspace", RUNTIMES[language]]
    assert "`tally`" in fields(last["authored"])[6]
    if language in LIBRARIES:
        assert (fields(last["production"])[6], fields(last["none"])[6]) == LIBRARIES[language]
    else:  # Sorted without regard to case, and with the backticks on.
        assert re.match("`Addresses`, .*`six.moves`, `six`", fields(last["production"])[6])


def test_a_task_set_of_the_published_size_has_the_papers_trials(ldb, tmp_path):
    tasks = {}
    for language, sizes in SIZES.items():
        miniature = MINIATURES[language]
        for number, size in enumerate(sizes):
            references = {f"problem_{each}": miniature.references["add"] for each in range(size)}
            tasks[f"{language}_{number}"] = published.files(miniature, tmp_path, references)
    overrides = [*published.serve(tmp_path, tasks)[1:], *published.prompts(tmp_path)]
    plan = ldb("plan", "experiment=paper", "model=opus", *overrides).stdout
    planned = dict(re.findall(r"^ +(design|use \w+) +(\d+) ", plan, re.MULTILINE))
    assert planned == {"design": "45", "use authored": "2178", "use production": "2178", "use none": "2178"}
