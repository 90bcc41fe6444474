import base64
import csv
import gzip
import json
import os
import random
import re
import shutil
import subprocess
import sys

import fabricate
import pytest
from fabricate import baseline_rows, library_rows, puzzle_rows, write_run
from markdown_it import MarkdownIt

from ldb import UserError
from ldb.cli.report import main, write_reports

HOSTILE = "=1+1 </script><script>window.hit=1</script> <b>b</b> {{ 7*7 }} **b** [a](b) `c` | %{x} www.example.com"


def report(folder):
    return write_reports([folder], folder)


def leaderboard(folder):
    with (folder / "report.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def lines(text):
    """The cells of the terminal's tables."""
    return [re.split(r" {2,}", line) for line in text.splitlines()]


def verdicts(text):
    return {(line[0], line[1]): line[3] for line in lines(text) if len(line) == 4}


def embedded(folder, name):
    packed = re.search(f'id="{name}">([^<]*)', (folder / "report.html").read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def test_a_sweep_ranks_designers_and_separates_only_those_that_differ(tmp_path):
    for name, skill in (("twin-a", 0.45), ("strong", 0.8), ("twin-b", 0.45)):
        rows = library_rows(name, skill)
        write_run(tmp_path / name, name, [row | {"score": row["simplicity"]} for row in rows] + baseline_rows())
    found = verdicts(report(tmp_path))
    names = [line["name"] for line in leaderboard(tmp_path)]
    assert names[0] == "strong"
    assert sorted(names) == ["no library", "production library", "strong", "twin-a", "twin-b"]
    assert found["strong", "twin-a"] == found["strong", "twin-b"] == found["strong", "no library"] == "better"
    assert found[tuple(name for name in names if "twin" in name)] == "cannot be told apart"


def test_verdicts_are_corrected_for_the_number_of_pairs(tmp_path):
    def run(name, scores):
        write_run(
            tmp_path / name,
            name,
            [fabricate.puzzle_row(n, score, 0, 0) for n, score in zip("ABCDE", scores, strict=True)],
        )

    run("a", (2, 2, 2, 1.5, 1))
    run("b", (1, 1, 1, 1, 1))  # Alone, p = 0.025.
    assert verdicts(report(tmp_path))["a", "b"] == "better"
    run("c", (0, 2, 0, 2, 0))
    run("d", (2, 0, 0, 2, 0))
    assert verdicts(report(tmp_path))["a", "b"] == "cannot be told apart after correction"


def test_an_incomplete_run_says_so_beside_every_score(tmp_path, capsys):
    rows = [row | {"score": 1.0} for row in library_rows("a", 0.5, "none", problems=(4,), attempts=1)]
    rows[2:] = [fabricate.unfinished(row, "error") for row in rows[2:]]
    run = write_run(tmp_path / "run", "a", rows)
    assert main([str(run)]) == 1
    for text in (capsys.readouterr().out, (run / "report.md").read_text()):
        assert text.count("1.000 on 2 of 4, incomplete, bounds [0.500, 1.000]") * 2 == text.count("1.000") > 0
    assert "| error | 2 | the sandbox did not start |" in text
    [line] = leaderboard(run)
    assert [line[name] for name in ("complete", "low", "worst", "best")] == ["False", "", "0.5", "1.0"]


@pytest.mark.parametrize(
    "rows", [library_rows("a", 0.5) + baseline_rows(), puzzle_rows("a", 0.5)], ids=["library", "puzzles"]
)
def test_a_run_in_which_nothing_is_scored(tmp_path, rows):
    write_run(tmp_path / "none", "a", [fabricate.unfinished(row) for row in rows])
    write_run(tmp_path / "all", "b", rows)
    assert "n/a on 0 of" in report(tmp_path / "none")
    assert verdicts(report(tmp_path))["b", f"a [incomplete: 0 of {36 if rows[0]['task'] else 24}]"].startswith(
        "not judged"
    )


def test_a_run_of_designs_only(tmp_path):
    run = write_run(tmp_path / "run", "a", [row for row in library_rows("a", 0.5) if row["phase"] == "design"])
    assert main([str(run)]) == 0
    assert "| a | 9 of 9 | 9 |" in (run / "report.md").read_text()


def test_reference_results_are_labelled_and_unknown_spend_is_not_zero(tmp_path):
    rows = [row | {"model": "reference"} for row in library_rows("reference", 0.9) + baseline_rows()]
    spend = {"designer": {"tokens": 12, "cost": None}}
    run = write_run(tmp_path / "run", "reference", rows, reference=True, spend=spend)
    text = report(run)
    assert "no library [reference]" in text and "not from a model" in text and "unknown, 12 tokens" in text
    assert {line["reference"] for line in leaderboard(run)} == {"True"}


def test_runs_with_other_protocols_are_kept_apart_and_baselines_join_both(tmp_path):
    write_run(tmp_path / "1", "a", library_rows("a", 0.5))
    write_run(tmp_path / "2", "b", library_rows("b", 0.5), protocol={"prompts": {"design": "ff99", "use": "bb22"}})
    write_run(tmp_path / "3", "c", library_rows("c", 0.1, "none"), protocol={"prompts": {"use": "bb22"}})
    write_run(tmp_path / "4", "d", library_rows("d", 0.5, problems=(4, 4)))
    write_run(tmp_path / "5", "e", puzzle_rows("e", 0.5))
    text = report(tmp_path)
    places = [(line["leaderboard"], line["name"]) for line in leaderboard(tmp_path)]
    assert places == [("1", "a"), ("1", "no library"), ("2", "b"), ("2", "no library"), ("3", "d"), ("4", "e")]
    assert "design (ff99, not aa11)" in text and "task-03 (absent, not dd44)" in text


def test_a_changed_limit_is_named(tmp_path):
    for steps in (10, 20):
        limits = {"use": {"seconds": 3600, "steps": steps}}
        write_run(tmp_path / str(steps), "a", library_rows("a", 0.5), protocol={"limits": limits})
    assert ["limits", "use.steps (20, not 10)"] in [line[2:] for line in lines(report(tmp_path))]


@pytest.mark.parametrize(("radon", "claim"), [((0.7, 0.3), "ranking holds"), ((0.3, 0.7), "opposite directions: 1")])
def test_whether_the_ranking_holds_under_two_scorers(tmp_path, radon, claim):
    for scorer, skills in (("guarded", (0.8, 0.3)), ("radon", radon)):
        for name, skill in zip("ab", skills, strict=True):
            write_run(tmp_path / f"{name}-{scorer}", name, library_rows(name, skill), protocol={"scorer": scorer})
    assert claim in report(tmp_path)


def test_runs_of_one_name_and_shared_trials(tmp_path):
    rows = library_rows("a", 0.7, attempts=5) + library_rows("none", 0.3, "none", attempts=5)
    for n in (3, 5):
        own = [row | {"reused": row["attempt"] <= 3 < n} for row in rows if row["attempt"] <= n]
        typed = ["model=a", f"attempts={n}", f"output_dir={n}"]
        write_run(tmp_path / str(n), "a", own, overrides=typed, created="2027-01-12T13:00:00+00:00")
    text = report(tmp_path)
    planned = {line["name"]: line["planned"] for line in leaderboard(tmp_path)}
    assert planned == {"a attempts=3": "36", "a attempts=5": "60", "no library": "60"}
    assert "not judged: they share trials" in text and "81, up to 10 days old" in text


def test_baselines_that_ran_twice_are_both_kept(tmp_path):
    rows = library_rows("none", 0.3, "none")
    write_run(tmp_path / "1", "a", rows)
    write_run(tmp_path / "2", "a", [row | {"date": "2027-01-01T09:00:00+00:00"} for row in rows])
    report(tmp_path)
    assert [line["name"] for line in leaderboard(tmp_path)] == ["no library #1", "no library #2"]


@pytest.mark.parametrize("paper", [True, False])
def test_only_a_paper_run_stands_beside_the_published_figures(tmp_path, paper):
    rows = [row | {"published_score": 0.123} for row in library_rows("a", 0.5)]
    report(write_run(tmp_path / "run", "a", rows, paper=paper))
    text = (tmp_path / "run/report.md").read_text()
    claims = (
        "Orlanski",
        "(mini-SWE) [published] | 0.489 [0.480, 0.499]",
        "a [measured here] | 0.123",
        "not comparable",
    )
    assert [claim in text for claim in claims] == [paper] * 4


def test_split_votes_are_listed(tmp_path):
    rows = [fabricate.puzzle_row(name, 2, 2, 1) for name in "AB"]
    rows[0]["votes"].append(rows[0]["votes"][0] | {"vote": 2})
    rows[1]["votes"].append(rows[1]["votes"][0] | {"vote": 2, "solution_path": 0.5})
    report(write_run(tmp_path / "run", "a", rows))
    text = (tmp_path / "run/report.md").read_text()
    assert "| a | 2 | 100.0% | 50.0% | 100.0% |" in text and "| a | B, attempt 1 | 5, 3.5 |" in text


def test_an_answer_is_shown_with_its_puzzle(tmp_path):
    puzzle = {"problem_id": "A", "setup": {"scenario": "A tube.", "available_items": ["water", "key"]}}
    puzzle |= {"solution": {"steps": ["Pour."]}, "physical_principles": ["buoyancy"], "red_herrings": []}
    run = write_run(tmp_path / "run", "a", [fabricate.puzzle_row("A", 2, 2, 1)], puzzles=[puzzle])
    report(run)
    [(_, _, panes)] = embedded(run, "run-0")["trials"]
    assert [content for _, _, content in panes[2:]] == [
        "A tube.\n\nAvailable items:\n- water\n- key",
        "Steps:\n- Pour.\n\nPhysical principles:\n- buoyancy",
    ]


def test_a_copy_saved_on_windows_gives_the_same_report(tmp_path):
    run = write_run(tmp_path / "run", "a", library_rows("a", 0.5) + baseline_rows(), sources=True)
    copy = shutil.copytree(run, tmp_path / "else where/copy")
    for name in ("manifest.json", "trials.jsonl"):
        (copy / name).write_text((run / name).read_text() + "\n\n", encoding="utf-8-sig", newline="\r\n")
    assert report(run) == report(copy)
    assert all((run / name).read_bytes() == (copy / name).read_bytes() for name in ("report.html", "report.md"))


def test_where_the_report_goes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        write_run(tmp_path / "sweep" / name, name, puzzle_rows(name, 0.5))
    assert main(["sweep", "sweep/a"]) == main(["sweep/b", "--output", "some/place"]) == 0
    assert len(leaderboard(tmp_path / "outputs/report")) == 2
    assert embedded(tmp_path / "some/place", "run-0")["base"] == "./../../sweep/b/"


def test_sources_are_bounded_kept_once_and_never_read_through_links(tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/secret.py").write_text("SECRET")
    folders = ["a", "b", "linked", "../private", str(tmp_path / "private"), "missing"]
    rows = library_rows("a", 0.5, "none", problems=(6,), attempts=1)
    run = write_run(tmp_path / "run", "a", [row | {"workspace": own} for row, own in zip(rows, folders, strict=True)])
    (run / "linked").symlink_to(tmp_path / "private")
    for name in "ab":
        (run / name).mkdir()
        (run / name / "main.py").write_text("same")
    (run / "a/file.py").symlink_to(tmp_path / "private/secret.py")
    (run / "a/folder").symlink_to(tmp_path / "private")
    (run / "a/huge.py").write_text("x" * 5_000_000)
    (run / "a/binary").write_bytes(b"\0\1")
    os.mkfifo(run / "a/pipe.py")
    report(run)
    same, huge = sorted(embedded(run, "sources")["texts"])
    assert same == "same" and len(huge) < 50_000 and huge.endswith("(cut here)")


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("manifest.json", lambda text: text.replace('"format": 1', '"format": 2'), "format: is 2"),
        ("manifest.json", lambda text: text.replace('"library"', '"chess"'), "has no 'chess'"),
        ("manifest.json", lambda text: text.replace('"name"', '"other"'), "name: is missing"),
        ("manifest.json", lambda text: text[:20], "not valid JSON"),
        ("trials.jsonl", lambda text: text[:-20], "line 39: not readable"),
        ("trials.jsonl", lambda text: "", "holds no trials"),
        ("trials.jsonl", lambda text: text.replace('"scored"', '"done"'), "line 1: status"),
        ("trials.jsonl", lambda text: text.replace('"implementer"', '"other"'), "implementer: is missing"),
        ("trials.jsonl", lambda text: re.sub(r'"score": [\d.]+', '"score": null', text), "score: is missing"),
        ("trials.jsonl", lambda text: re.sub(r'"score": [\d.]+', '"score": NaN', text), "line 2: score"),
    ],
)
def test_a_damaged_run_is_refused(tmp_path, name, change, message):
    run = write_run(tmp_path / "run", "a", library_rows("a", 0.5)[:39])
    (run / name).write_text(change((run / name).read_text()))
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        report(run)


def test_a_path_without_runs_is_refused(tmp_path):
    with pytest.raises(UserError, match="no run here"):
        report(tmp_path)
    with pytest.raises(UserError, match="not a folder"):
        report(tmp_path / "absent")


def test_names_stay_text_in_markdown_csv_and_the_terminal(tmp_path):
    run = write_run(tmp_path / "run", HOSTILE, library_rows("a", 0.5), notices=["\x1b[2Jone\n# two"])
    text = report(run)
    assert HOSTILE in text and "\x1b" not in text
    assert leaderboard(run)[0]["name"] == f"'{HOSTILE}"
    tokens = MarkdownIt().enable("table").parse((run / "report.md").read_text())
    spans = [span for token in tokens for span in token.children or ()]
    assert {span.type for span in spans} == {"text", "strong_open", "strong_close"}
    assert HOSTILE in [span.content for span in spans]
    assert any(span.content.endswith("one # two") for span in spans)


def test_a_third_benchmark_needs_no_shared_code(tmp_path):
    """Runs the example in docs/reports.md, in a process that must not load the slow libraries."""
    example = re.search(r"```python\n(.*?)```", (fabricate.REPOSITORY / "docs/reports.md").read_text(), re.DOTALL)[1]
    (tmp_path / "quiz").mkdir()
    (tmp_path / "quiz/report.py").write_text(example)
    noise = random.Random(0)
    for name, chance in (("a", 0.9), ("b", 0.2)):
        rows = [fabricate.row(phase="quiz", problem=str(n), score=float(noise.random() < chance)) for n in range(30)]
        write_run(tmp_path / "runs" / name, name, [row | {"answer": "42"} for row in rows], benchmark="quiz")
    program = (
        "import sys, ldb; ldb.__path__.append('.'); from ldb.cli.report import main; main(['runs']);"
        "assert not {'inspect_ai', 'scipy.stats', 'pandas', 'plotly', 'ldb.library'} & sys.modules.keys()"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert verdicts(done.stdout)["a", "b"] == "better"


@pytest.fixture
def page():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page(offline=True)


def test_the_page_draws_offline_and_leads_from_a_cell_to_its_trial(tmp_path, page):
    rows = [row | {"failed": [{"name": HOSTILE, "detail": HOSTILE}]} for row in library_rows("a", 0.9, problems=(1, 1))]
    run = write_run(tmp_path / "a run", HOSTILE, rows + baseline_rows(problems=(1, 1)), sources=True)
    for source in run.glob("workspaces/*/main.py"):
        source.write_text(HOSTILE)
    write_run(tmp_path / "puzzles", "solver", [row | {"answer": HOSTILE} for row in puzzle_rows("b", 0.5)])
    report(tmp_path)
    report(tmp_path / "puzzles")
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.goto((tmp_path / "report.html").as_uri())
    page.wait_for_selector("body[data-drawn]", timeout=120_000)
    assert page.locator(".chart").count() == page.locator(".chart .plot-container").count() > 6
    assert "</script><script>" in page.locator(".ytick").first.text_content()

    cell = page.locator(".heatmap-label text").nth(1)  # The designer, on the second task.
    cell.scroll_into_view_if_needed()
    cell.click(force=True)
    solution, reference = (page.locator("#trial pre").nth(n) for n in (0, 1))
    reference.wait_for()
    assert solution.text_content() == HOSTILE and reference.text_content().startswith("import library")
    assert page.locator("#list tbody tr").count() == 3 and page.input_value("select[name=task]") == "task-02"
    assert page.locator("#trial td").first.text_content() == HOSTILE
    assert page.get_by_text("Transcript", exact=True).get_attribute("href").startswith("./a%20run/logs/use-authored-")
    assert page.text_content("#trial code") == "inspect view --log-dir './a run/logs'"

    page.keyboard.press("Escape")
    page.get_by_role("button", name="solver").first.click()
    page.get_by_text("Simulated reason on solution_path.").wait_for()
    assert page.text_content("#trial pre") == HOSTILE
    assert page.evaluate("window.hit") is None and page.locator("b").count() == 0

    page.goto(f"{(tmp_path / 'puzzles/report.html').as_uri()}#trial=puzzle-PUZZLE_007-2")
    assert page.text_content("#trial h2") == "puzzle-PUZZLE_007-2"
    assert not faults
