"""`wordglass spell`."""

from wordglass.cli.options import AddCommand


def register(add_command: AddCommand) -> None:
    pass
