"""The `yukon` command. Each command imports its heavy parts itself, so that `--help` is quick."""

import codecs
import io
import os
import sys
from typing import Annotated

import typer

from yukon import __version__
from yukon.cli.arguments import complain
from yukon.cli.build import build
from yukon.cli.evaluate import evaluate
from yukon.cli.games import deal, games
from yukon.cli.hint import hint
from yukon.cli.review import review
from yukon.cli.serve import serve
from yukon.cli.solve import solve
from yukon.cli.survey import survey
from yukon.rules.errors import EngineError, OutputError, YukonError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, build, games, deal, solve, hint, evaluate, review, survey):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Yukon solitaire and its sisters. With no command, opens the game in your browser."""
    if version:
        print(f"yukon {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


_IN_ASCII = str.maketrans({"♣": "C", "♦": "D", "♥": "H", "♠": "S", "–": "-", "…": "...", "’": "'"})


def _letters_for_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end].translate(_IN_ASCII)
    return letters.encode("ascii", "replace").decode(), error.end


def main() -> None:
    # A pipe on Windows has no ♣.
    codecs.register_error("letters", _letters_for_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="letters")
    try:
        code = app(standalone_mode=False)
        print(end="", flush=True)
    except YukonError as error:
        complain(str(error))
        code = 1 if isinstance(error, OutputError | EngineError) else 2
    except typer.TyperException as error:
        complain(error.format_message())
        code = 2
    except (KeyboardInterrupt, typer.Abort):
        code = 130
    except OSError as error:
        # A reader that has left, as `head` does, needs no telling.
        if not isinstance(error, BrokenPipeError):
            complain(str(error))
        # Output that could not be written would fail once more as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        code = 1
    sys.exit(code)
