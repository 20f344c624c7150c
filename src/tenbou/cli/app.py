"""The list of commands. Each is imported only when it is used, so that all of them start quickly."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import tenbou
from tenbou.cli.command import command as add_command
from tenbou.cli.command import new_app
from tenbou.cli.help import give_help
from tenbou.cli.output import CommandError, Output, default_language
from tenbou.cli.usage import split_at_wide_spaces, usage_errors_worded
from tenbou.errors import brief, nearest
from tenbou.messages import LANGUAGES

GROUPS = {
    "hand": ("score", "points", "waits", "shanten"),
    "learn": ("guide", "drill", "check", "table", "yaku", "rules"),
    "play": ("game", "comeback", "evening", "settle", "standings"),
    "files": ("batch", "audit", "stats"),
    "web": ("serve", "site"),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)


class Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        args = split_at_wide_spaces(args, COMMANDS)
        joined = " ".join(args).lower().replace("--lang=", "--lang ") + " "
        self.lang = next((lang for lang in LANGUAGES if f"--lang {lang} " in joined), default_language())
        self.out = Output(self.lang, "--json" in args)
        give_help(self, (), self.lang, GROUPS)
        with usage_errors_worded(self.out):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with usage_errors_worded(self.out):
            return super().invoke(ctx)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS:
            meant = nearest(args[0], COMMANDS)
            self.out.fail(CommandError("no_such_command", value=brief(args[0]), known=COMMANDS, nearest=meant))
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        # A module holds a function of its own name, or an app if it has subcommands or settings.
        module = import_module(f"tenbou.cli.{cmd_name}")
        if (own := getattr(module, "app", None)) is None:
            add_command(own := new_app())(getattr(module, cmd_name))
        command = typer.main.get_command(own)
        command.name = cmd_name
        subcommands = getattr(command, "commands", {})
        give_help(command, (cmd_name,), self.lang, {"commands": subcommands} if subcommands else {})
        for name, subcommand in subcommands.items():
            give_help(subcommand, (cmd_name, name), self.lang, {})
        return command


app = typer.Typer(cls=Commands, add_completion=False, rich_markup_mode=None, no_args_is_help=True)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tenbou {tenbou.__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True)] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    lang: Annotated[str | None, typer.Option(metavar="LANG")] = None,
) -> None:
    """--json and --lang may also stand before the command, which finds them in the root context."""
