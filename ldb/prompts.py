"""Strict Jinja prompts. Values are inserted as they are, and never rendered a second time."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import jinja2
import jinja2.meta
from jinja2.sandbox import SandboxedEnvironment

from ldb import DATA, UserError
from ldb.inputs import read_text, unknown
from ldb.store import digest

_JINJA = SandboxedEnvironment(undefined=jinja2.StrictUndefined)


class Prompt:
    def __init__(self, name: str, variables: Collection[str], required: str, folder: Path | None = None) -> None:
        """`name` is a path: in `folder`, else from the working directory, else among the bundled templates."""
        places = [place / Path(name).expanduser() for place in (folder, Path(), DATA / "templates") if place]
        found = next((path for path in places if path.is_file()), None)
        if found is None:
            raise UserError(f"prompts: no template '{name}'; looked for {', '.join(map(str, dict.fromkeys(places)))}")
        self.path = found
        source = read_text(found).rstrip()
        self.digest = digest(source)
        try:
            used = jinja2.meta.find_undeclared_variables(_JINJA.parse(source))
            self._template = _JINJA.from_string(source)
        except jinja2.TemplateSyntaxError as error:
            raise UserError(f"{found}, line {error.lineno}: {error.message} Correct the Jinja syntax") from None
        except RecursionError:
            raise UserError(f"{found}: nested too deeply; flatten it") from None
        for variable in sorted(used - set(variables)):
            raise UserError(f"{found}: {unknown('variable', variable, variables)}")
        if required not in used:
            raise UserError(f"{found}: never uses `{required}`; add {{{{ {required} }}}}")

    def render(self, **values: Any) -> str:
        try:
            return self._template.render(**values)
        except Exception as error:  # A template is a program, and can fail in any way.
            raise UserError(f"{self.path}: cannot be rendered: {error}. Correct the template") from None
