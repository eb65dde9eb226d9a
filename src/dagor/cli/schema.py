"""`dagor schema`."""

from typing import Annotated

from typer import Argument

from dagor.cli.output import print_json
from dagor.core.errors import BadInput


def schema(
    kind: Annotated[str, Argument(metavar="[KIND]", help="scenario or pack.")] = "scenario",
) -> None:
    """Print the JSON Schema of a scenario's file, or of a pack."""
    from dagor.content.json_schema import FILES, json_schema

    if kind not in FILES:
        raise BadInput(f"There is a schema for {' and '.join(FILES)}, but not for {kind[:40]!r}.")
    print_json(json_schema(kind))
