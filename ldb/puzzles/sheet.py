"""The blind spreadsheet on which people grade answers."""

import csv
import io
import itertools
import re
import unicodedata
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from ldb import UserError
from ldb.plan import Row
from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.results import ASPECTS
from ldb.store import digest

MAX_BYTES = 64 * 2**20
MAX_ROWS = 200_000
CELL = 32_000
"""Characters. Excel's cells hold a few more."""
TITLE_ROWS = 50

Grades = dict[str, float]


def answer_id(row: Row) -> str:
    """Says nothing of the solver, and no spreadsheet takes it for a number or a date."""
    return f"ans-{digest([row['key'], row['answer']])[:12]}"


def write(answers: Mapping[str, tuple[Puzzle, str]]) -> str:
    """CSV in the order of the ids, which shuffles the solvers. The mark at its start tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["id", "puzzle", "reference", "decoys", "answer", *ASPECTS, "notes"])
    for name, (puzzle, answer) in sorted(answers.items()):
        setup = puzzle.setup
        asked = (
            f"{setup.scenario}\n\nItems:{_bullets(setup.available_items)}\n\nConstraints:{_bullets(setup.constraints)}"
        )
        shown = asked, puzzle.reference_answer(), "\n".join(puzzle.decoys) or "none", answer
        writer.writerow([name, *map(_as_text, shown), *[""] * (len(ASPECTS) + 1)])
    return "\ufeff" + text.getvalue()


def _bullets(texts: list[str]) -> str:
    return "".join(f"\n- {text}" for text in texts) or " none"


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = re.sub(r"[\x00-\x08\x0b-\x1f]", "", cell)
    cell = cell[:CELL] + "\n[cut here: too long for a cell]" * (len(cell) > CELL)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def read(path: Path, known: Collection[str]) -> dict[str, Grades]:
    """Each answer's grades by its id. An empty cell is a grade not given."""
    graded: dict[str, Grades] = {}
    for number, cells in _records(path):
        where, name = f"{path}, row {number}", cells["id"].casefold()
        filled = [aspect for aspect in ASPECTS if cells[aspect]]
        if not filled and name not in known:
            continue
        if name not in known:
            raise UserError(
                f"{where}: id: '{name[:40]}' is no answer of these runs; restore the id, remove the row, or give "
                "every run that the sheet was exported from"
            )
        if name in graded:
            raise UserError(f"{where}: id: '{name}' is given twice; keep one row, and one sheet for each person")
        graded[name] = {aspect: _grade(cells[aspect], aspect, where) for aspect in filled}
    if not any(graded.values()):
        raise UserError(f"{path}: no answer is graded; fill in the columns {', '.join(ASPECTS)}")
    return graded


def _grade(cell: str, aspect: str, where: str) -> float:
    """No grade has thousands, so a comma in one is a decimal comma."""
    binary, number = aspect == "red_herring", unicodedata.normalize("NFKC", cell).removeprefix("'").replace(",", ".")
    if re.fullmatch(r"\+?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", number):
        value = float(number)
        if value in (0, 1) if binary else value <= ASPECTS[aspect]:
            return value
    allowed = "0 or 1" if binary else "a number from 0 to 2"
    raise UserError(f"{where}: {aspect}: '{cell[:40]}' is not a grade; write {allowed}, or leave it empty")


def _records(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the header, which may stand under a title and have its columns in any order."""
    wanted = ["id", *ASPECTS]
    for table in _tables(path):
        for number, row in enumerate(itertools.islice(table, TITLE_ROWS), 1):
            names = _names(row)
            if set(wanted) <= set(names):
                for name in wanted:
                    if names.count(name) > 1:
                        raise UserError(f"{path}, row {number}: {name}: two columns have this name; remove one")
                return _below(path, table, number, names)
    raise UserError(
        f"{path}: no row has the column names {', '.join(wanted)}; restore them, and save it as CSV UTF-8 or .xlsx"
    )


def _names(row: Sequence[str]) -> list[str]:
    return ["_".join(re.findall(r"[a-z0-9]+", cell[:100].casefold())) for cell in row]


def _below(
    path: Path, table: Iterator[Sequence[str]], header: int, names: list[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    for number, row in enumerate(table, header + 1):
        cells = [cell.strip() for cell in row]
        if number > MAX_ROWS:
            raise UserError(f"{path}: longer than the limit of {MAX_ROWS:,} rows; split it")
        if _names(cells) == names:
            continue
        if any(cells[len(names) :]):
            raise UserError(
                f"{path}, row {number}: has more cells than the header; name the extra column, or put a number with "
                "a decimal comma in quotes"
            )
        yield number, dict(itertools.zip_longest(names, cells[: len(names)], fillvalue=""))


def _tables(path: Path) -> Iterator[Iterator[Sequence[str]]]:
    """Each way to see the file as rows: a workbook's sheets, or its text under each separator."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB; export fewer answers with --sample")
    if path.suffix.lower() == ".xlsx":
        yield from _sheets(path)
        return
    text = path.read_text(encoding="utf-8-sig", errors="replace")  # Ids and grades are ASCII; the rest is not read.
    csv.field_size_limit(MAX_BYTES)
    for separator in ",;\t|":
        yield csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _sheets(path: Path) -> Iterator[Iterator[Sequence[str]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_BYTES >> 20} MB")
        book = openpyxl.load_workbook(path, data_only=True)
    except Exception as error:  # A damaged workbook raises whatever its zip or XML parser does.
        raise UserError(f"{path}: cannot be read as a workbook ({error}); save it as CSV UTF-8") from None
    for page in book.worksheets:
        yield (["" if value is None else str(value) for value in row] for row in page.iter_rows(values_only=True))
