import random

import fabricate
import pytest
from scipy import stats as scipy_stats

from ldb import stats
from ldb.library import results as library
from ldb.puzzles import results as puzzles


def use(task, attempt, score, problem="p", implementer="i", condition="authored", **more):
    where = {"task": task, "attempt": attempt, "problem": problem, "implementer": implementer, "condition": condition}
    return fabricate.row(**where, score=score, **more)


def grid(tasks, **more):
    return [use(task, n, score, **more) for task, scores in tasks.items() for n, score in enumerate(scores, 1)]


EXAMPLE = {"a": (0.5, 0.6, 0.7), "b": (0.2, 0.25, 0.45)}


def test_the_published_estimator_on_its_worked_example():
    estimate = library.score(grid(EXAMPLE)).estimate
    assert (estimate.se, estimate.df) == pytest.approx((0.047871, 3.723077), abs=1e-6)
    [result] = library.summarise(grid(EXAMPLE))
    assert (result["score"], result["low"], result["high"]) == pytest.approx((0.45, 0.313097, 0.586903), abs=1e-6)


def test_tasks_weigh_equally_whatever_their_size():
    rows = [use("small", 1, 1.0), *(use("large", 1, 0.0, problem=name) for name in "abc")]
    assert library.summarise(rows)[0]["score"] == 0.5


def test_a_library_is_one_replicate_but_a_baseline_has_a_stratum_for_each_implementer():
    def estimate(condition):
        first = grid({"a": (0.4, 0.6)}, implementer="x", condition=condition)
        return library.score(first + grid({"a": (0.4, 0.2)}, implementer="y", condition=condition)).estimate

    assert (estimate("authored").se, estimate("authored").interval) == (0, None)
    assert (estimate("none").se, estimate("none").df) == pytest.approx(((2 * 0.02 / (4 * 2)) ** 0.5, 2))


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(grid({"a": (0.5,), "b": (0.2,)}), id="one attempt"),
        pytest.param(grid({"a": (0.1, 0.1, 0.1), "b": (0.7, 0.7, 0.7)}), id="no variance"),
        pytest.param(grid({"a": (0.5, 0.6, 0.7), "b": (0.2, 0.3)}), id="unequal attempts"),
        pytest.param([*grid(EXAMPLE), use("a", 1, 0.3, problem="extra")], id="unequal problems"),
        pytest.param(grid(EXAMPLE) + grid({"a": (0.1, 0.2, 0.3)}, implementer="extra"), id="unequal implementers"),
        pytest.param(grid(EXAMPLE, key="same"), id="one execution counted twice"),
        pytest.param([*grid(EXAMPLE), use("c", 1, None, status="pending")], id="incomplete"),
    ],
)
def test_no_interval(rows):
    [result] = library.summarise(rows)
    assert result["score"] is not None
    assert result["low"] is result["high"] is None


def test_failures_of_ours_stay_out_of_the_mean_and_widen_the_bounds():
    rows = [use("a", 1, 1.0, problem=name) for name in "abcd"]
    rows[2:] = [fabricate.unfinished(row, "error") for row in rows[2:]]
    [result] = library.summarise(rows)
    assert [result[name] for name in ("score", "scored", "planned", "worst", "best")] == [1.0, 2, 4, 0.5, 1.0]


def test_the_bounds_are_what_finishing_could_give():
    rows = fabricate.library_rows("a", 0.5, "none", problems=(2, 7), implementers=2)
    left = set(random.Random(0).sample(range(len(rows)), 20))
    [result] = library.summarise([fabricate.unfinished(row) if n in left else row for n, row in enumerate(rows)])
    for bound, value in (("worst", 0), ("best", 1)):
        finished = [row | {"score": value} if n in left else row for n, row in enumerate(rows)]
        assert result[bound] == pytest.approx(library.summarise(finished)[0]["score"])


def test_nothing_scored_and_nothing_to_score():
    rows = fabricate.library_rows("a", 0.5)
    [result] = library.summarise([fabricate.unfinished(row) for row in rows])
    assert [result[name] for name in ("score", "pass_rate", "cost", "worst", "best")] == [None, None, None, 0, 1]
    assert library.summarise([row for row in rows if row["phase"] == "design"]) == []
    [result] = puzzles.summarise([fabricate.unfinished(fabricate.puzzle_row("A", 1, 1, 1))])
    assert [result[name] for name in ("score", "red_herring", "worst", "best")] == [None, None, 0, 5]


def test_a_library_that_does_not_install_scores_zero_and_costs_nothing():
    good = {"pass_rate": 1.0, "simplicity": 0.8, "metrics": fabricate.REFERENCE, "cost": 0.3, "published_score": 0.9}
    rows = [use("a", 1, 0.8, limit="time", **good), use("a", 2, 0.0, pass_rate=0.0, flags=["library_not_installed"])]
    [result] = library.summarise(rows)
    expected = {"score": 0.4, "published_score": 0.45, "pass_rate": 1.0, "simplicity": 0.8, "cost": 0.15}
    expected |= {"limited": 0.5, "adoption": 1.0, "unmeasured": 1}
    assert {name: result[name] for name in expected} == pytest.approx(expected)


def test_one_unknown_price_makes_the_cost_unknown():
    assert library.summarise([use("a", 1, 0.5, cost=0.2), use("a", 2, 0.5)])[0]["cost"] is None


def test_clustered_error():
    assert stats.clustered([[1, 3], [4], [5, 7]]).se == pytest.approx((3 / 2 * (16 + 0 + 16)) ** 0.5 / 5)


def test_the_difference_on_one_task_is_welchs():
    first, second = [0.5, 0.62, 0.7], [0.2, 0.25, 0.45, 0.31, 0.3]
    ours = stats.difference(library.score(grid({"a": first})).estimate, library.score(grid({"a": second})).estimate)
    welch = scipy_stats.ttest_ind(first, second, equal_var=False)
    assert (*ours.interval, ours.p) == pytest.approx((*welch.confidence_interval(), welch.pvalue))


def test_holm():
    assert stats.holm([0.04, 0.01, 0.03, 0.005, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.9])


def test_the_original_puzzle_results():
    """The grades of Jaemin Han's escape-room benchmark for its two models."""
    gpt4 = [(2, 1.5, 0), (2, 2, 0.5), (2, 2, 1), (2, 1.5, 0), (1.5, 1.5, 1)]
    haiku = [(1.5, 1.5, 1), (1.5, 1, 0), (2, 2, 1), (1.5, 1, 0), (1.5, 1, 1)]
    first, second = ([fabricate.puzzle_row(n, *grade) for n, grade in enumerate(own)] for own in (gpt4, haiku))
    [result] = puzzles.summarise(second)
    assert [result[name] for name in ("score", *puzzles.ASPECTS)] == pytest.approx([3.5, 1.6, 1.3, 0.6])
    gap = stats.paired(puzzles.puzzle_means(first), puzzles.puzzle_means(second))
    assert (gap.mean, *gap.interval) == pytest.approx((0.6, -0.59, 1.79), abs=0.005)


def test_repeating_a_puzzle_does_not_narrow_the_interval():
    once = [fabricate.puzzle_row("A", 2, 2, 1, has_decoys=False), fabricate.puzzle_row("B", 1, 0, 0)]
    [single], [repeated] = puzzles.summarise(once), puzzles.summarise(once + [once[0] | {"attempt": 2}] * 4)
    assert all(single[name] == repeated[name] for name in ("score", "low", "high"))
    assert (repeated["red_herring"], repeated["red_herring_with_decoys"]) == (0.5, 0)


def simulate(noise, condition, levels):
    """Six tasks of unequal spread. An attempt's problems share its luck, so they are not independent."""
    rows = []
    for task, level in enumerate(levels):
        for attempt in range(3):
            luck = noise.gauss(0, 0.02 + 0.01 * task)
            for implementer in "xy":
                luck = luck if condition == "authored" else noise.gauss(0, 0.02 + 0.01 * task)
                cell = {"task": task, "attempt": attempt, "implementer": implementer, "condition": condition}
                for problem in range(2):
                    rows.append(
                        cell | {"problem": problem, "status": "scored", "score": noise.gauss(level + luck, 0.08)}
                    )
    return rows


def test_the_intervals_cover_about_95_percent():
    """`pytest -s` prints the figures of docs/statistics.md."""
    noise, repeats, levels = random.Random(1), 2000, [0.3, 0.4, 0.5, 0.5, 0.6, 0.7]
    covered = dict.fromkeys(["authored", "baseline", "difference", "new tasks", "puzzles", "paired puzzles"], 0)
    for _ in range(repeats):
        authored, baseline = simulate(noise, "authored", levels), simulate(noise, "none", [x - 0.1 for x in levels])
        elsewhere = simulate(noise, "authored", [noise.gauss(level, 0.1) for level in levels])
        first, second = library.score(authored).estimate, library.score(baseline).estimate
        chances = [noise.uniform(0.3, 0.9) for _ in range(50)]
        strong, weak = ([sum(noise.random() < c - less for _ in range(5)) for c in chances] for less in (0, 0.1))
        answers = [{"problem": n, "status": "scored", "score": score} for n, score in enumerate(strong)]
        cases = [
            (first, 0.5),
            (second, 0.4),
            (stats.difference(first, second), 0.1),
            (stats.paired(library.task_means(elsewhere), library.task_means(baseline)), 0.1),
            (puzzles.score(answers).estimate, 3.0),
            (stats.paired(puzzles.puzzle_means(answers), dict(enumerate(weak))), 0.5),
        ]
        for name, (estimate, truth) in zip(covered, cases, strict=True):
            covered[name] += estimate.interval[0] <= truth <= estimate.interval[1]
    shares = {name: hits / repeats for name, hits in covered.items()}
    print(shares)
    assert all(0.935 < share < 0.97 for share in shares.values()), shares
