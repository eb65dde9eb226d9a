"""The commands together, and how their failures reach the user."""

import io
import sys
from concurrent.futures import BrokenExecutor

import typer

from dagor.battles.garbage import collect_seldom
from dagor.cli import (
    army,
    backup,
    campaign,
    company,
    lab,
    listing,
    odds,
    pack,
    play,
    schema,
    serve,
    simulate,
    warband,
)
from dagor.core.errors import BadInput, Illegal

app = typer.Typer(
    help="A table and a referee for Middle-earth tabletop wargaming.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(serve.recover)
app.command()(backup.backup)
app.command()(backup.restore)
app.command("list")(listing.list_content)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(odds.odds)
app.command()(warband.warband)
app.command()(schema.schema)
app.add_typer(army.app, name="army")
app.add_typer(company.app, name="company")
app.add_typer(campaign.app, name="campaign")
app.add_typer(lab.app, name="lab")
app.add_typer(pack.app, name="pack")


def main() -> None:
    collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Into a file Windows would write its own code page, which no command reads back.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        app(prog_name="dagor")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Illegal as error:
        sys.exit(str(error))
    except BrokenExecutor:
        sys.exit(
            "A worker was ended from outside, perhaps for lack of memory. Try fewer --workers."
        )
