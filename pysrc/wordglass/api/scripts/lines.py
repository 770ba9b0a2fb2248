"""The Python of concordance lines, which several views show."""

from wordglass.api.patterns.lines import LinesParameters
from wordglass.api.scripts.literals import Code
from wordglass.api.scripts.script import Script
from wordglass.patterns.lines import Concordance


def show_lines(script: Script, lines: Code, asked: LinesParameters) -> None:
    script.show(script.call(Concordance.sorted, lines, *asked.sort) if asked.sort else lines)
