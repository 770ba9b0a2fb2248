"""The whole tables behind what a view has in sight, by the operation that it is drawn from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any

from wordglass.api.door import parameters_of
from wordglass.api.operations import area_of, module_of, operation_named
from wordglass.api.workspace import Workspace
from wordglass.display import Tabular
from wordglass.errors import InputError, choose
from wordglass.writing import Table

MOST_CELLS = 20_000_000


def whole(result: Tabular) -> Table:
    return result.header(), result.rows()


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise InputError(
            f"That table has {rows * columns:,} cells, and an export takes up to {MOST_CELLS:,}. "
            "Choose another table, or use the wordglass command."
        )


@dataclass(frozen=True)
class Export:
    operation: str
    """It takes that operation's parameters."""
    label: str
    table: Callable[[Workspace, Any], Table]


def unpaged(operation: str, label: str, table: Callable[[Any], Table]) -> Export:
    """Export the operation's own result, asking for all of it on one page."""

    def everything_of(workspace: Workspace, asked: Any) -> Table:
        everything = {"start": 0, "count": MOST_CELLS}
        asked = replace(asked, **{key: n for key, n in everything.items() if hasattr(asked, key)})
        return table(operation_named(operation)(workspace, asked))

    return Export(operation, label, everything_of)


def tables_in(area: str) -> dict[str, Export]:
    if not find_spec(f"{module_of(area).__name__}.tables"):
        return {}
    tables: dict[str, Export] = module_of(area, "tables").TABLES
    return tables


def table_of(workspace: Workspace, name: str, parameters: dict[str, Any]) -> Table:
    export = choose(tables_in(area_of(name)), name, "table")
    return export.table(workspace, parameters_of(export.operation, parameters))
