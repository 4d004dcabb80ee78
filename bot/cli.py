"""The `vouch` command. Each module of `bot.commands` holds one subcommand and imports what is slow only when run."""

import importlib
import pkgutil
from typing import Any

import click

from bot import commands
from recommender.errors import VouchError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (VouchError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="vouch")
def main() -> None:
    """A shopping assistant whose every claim is a count, a catalogue fact or an owner's own words.

    Try `vouch chat` on the bundled sample, then `vouch build` on your own reviews.
    """
