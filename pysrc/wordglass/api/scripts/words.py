"""The Python of the Words view."""

from collections.abc import Sequence

from wordglass.api.results import page_of
from wordglass.api.scripts.lines import show_lines
from wordglass.api.scripts.literals import Code, literal
from wordglass.api.scripts.script import CORPUS, Script
from wordglass.api.words.asking import WordsParameters
from wordglass.api.words.cells import SIDES, WordsCell, WordsLinesParameters
from wordglass.api.words.lists import FrequencyParameters, SidesParameters
from wordglass.api.workspace import Workspace
from wordglass.counting.contrast import Contrast
from wordglass.counting.dispersion import Dispersion, dispersion
from wordglass.counting.frequencies import Frequencies, frequencies
from wordglass.counting.keywords import keywords
from wordglass.counting.laws import Growth, Zipf, growth, zipf
from wordglass.counting.side_by_side import Lists, side_by_side
from wordglass.counting.stream import TAG
from wordglass.display import COLUMNS_SHOWN, Table
from wordglass.patterns.counted import lines_at, pos_tags

TOTALS = "tokens", "types", "ttr", "hapaxes"


def units(script: Script, unit: str, tags: Sequence[str] = ()) -> dict[str, object]:
    """The keywords that say what is counted. Only tags need a tagger."""
    return {"unit": unit, "tagger": script.imported(pos_tags) if unit == TAG or any(tags) else None}


def _counting(script: Script, asked: WordsParameters) -> dict[str, object]:
    shares = {"per": asked.per, "general": asked.general}
    return {**units(script, asked.unit), "ngram": asked.ngram, **shares}


def _counted(script: Script, asked: WordsParameters) -> Code:
    options = _counting(script, asked)
    made = script.call(frequencies, CORPUS, **options, documents=asked.documents)
    return script.let("counted", made)


def _lists(script: Script, asked: WordsParameters) -> Code:
    options = {"by": asked.groups or asked.by, "languages": asked.languages}
    made = script.call(side_by_side, CORPUS, **options, **_counting(script, asked))
    return script.let("lists", made)


def _keywords(script: Script, asked: WordsParameters) -> Code:
    sides = {"target": asked.target, "reference": asked.reference, "measure": asked.measure}
    options = {"least": asked.least, "ngram": asked.ngram, **units(script, asked.unit)}
    return script.let("contrast", script.call(keywords, CORPUS, **sides, **options))


def _zipf(script: Script, asked: WordsParameters) -> Code:
    return script.let("plot", script.call(zipf, _counted(script, asked)))


def _growth(script: Script, asked: WordsParameters) -> Code:
    return script.let("curve", script.call(growth, _counted(script, asked)))


def _spread(script: Script, workspace: Workspace, asked: WordsParameters) -> Code:
    words = list(asked.dispersion(workspace).words)
    return script.let("spread", script.call(dispersion, _counted(script, asked), words))


def _show_totals(script: Script, lists: str) -> None:
    row = f"(each.group.name, {', '.join(f'each.{total}' for total in TOTALS)})"
    script.show_table(["list", *TOTALS], row, f"for each in {lists}")


def frequency_list(script: Script, _: Workspace, asked: FrequencyParameters) -> None:
    counted = _counted(script, asked)
    chosen = {"order": asked.order, "find": asked.find, "least": asked.least}
    listed = script.call(Frequencies.listed, counted, **chosen)
    if listed.text == f"{counted}.listed()":
        script.show(counted)
    else:
        rows = script.call(Frequencies.rows, counted, script.let("listed", listed))
        script.show(script.call(Table, counted.dot("header()"), rows))
    _show_totals(script, f"[{counted}]")


def sides(script: Script, workspace: Workspace, asked: SidesParameters) -> None:
    lists, own = _lists(script, asked), asked.lists(workspace)
    if own.width > COLUMNS_SHOWN:
        # Counting every list of a large corpus would take minutes, so only those in sight are.
        columns = page_of(own.width, asked.column, asked.columns)
        groups = range(own.column(columns[0]).group, own.column(columns[-1]).group + 1)
        shown = script.let("shown", Code(f"[{lists}[group] for group in {literal(groups)}]"))
        loops = f"for each in {shown}", "for row in each.top(10)"
        header = Code(f'["list", *{shown}[0].header()]')
        script.show_table(header, "(each.group.name, *row)", *loops)
        _show_totals(script, str(shown))
        return
    script.show(Code(f"{script.imported(Table)}(*{script.call(Lists.abreast, lists)})"))
    _show_totals(script, str(lists))


def show_contrast(script: Script, contrast: Code) -> None:
    """Show the top of each of its two lists."""
    top = script.call(Contrast.top, contrast, 15)
    script.show(script.call(Table, contrast.dot("header()"), top))


def keyword_lists(script: Script, _: Workspace, asked: WordsParameters) -> None:
    show_contrast(script, _keywords(script, asked))


def zipf_plot(script: Script, _: Workspace, asked: WordsParameters) -> None:
    script.show(plot := _zipf(script, asked))
    script.show(plot.dot("law.slope"))


def growth_curve(script: Script, _: Workspace, asked: WordsParameters) -> None:
    script.show(curve := _growth(script, asked))
    script.show(curve.dot("law.slope"))


def dispersion_table(script: Script, workspace: Workspace, asked: WordsParameters) -> None:
    script.show(_spread(script, workspace, asked))


def contrasting(script: Script, contrast: Code, term: str, quantity: str) -> tuple[Code, Code]:
    return (
        script.call(Contrast.working, contrast, term, quantity=quantity),
        script.call(Contrast.places, contrast, term, side=SIDES.get(quantity)),
    )


def _number(script: Script, workspace: Workspace, cell: WordsCell) -> tuple[Code, Code]:
    """Give the code for a number's working, and for the places that it counts."""
    call, term, quantity = script.call, cell.term, cell.quantity
    if cell.picture == "keywords":
        return contrasting(script, _keywords(script, cell), term, quantity)
    if cell.picture == "sides":
        counted = Code(f"{_lists(script, cell)}[{cell.at}]")
    else:
        counted = _counted(script, cell)
    match cell.picture, quantity:
        case "zipf", "slope":
            places = call(Frequencies.places, counted, quantity="types")
            return _zipf(script, cell).dot("law.working()"), places
        case "zipf", "product":
            places = call(Frequencies.places, counted, term)
            return call(Zipf.working, _zipf(script, cell), term), places
        case "growth", "slope":
            curve = _growth(script, cell)
            return curve.dot("law.working()"), call(Growth.places, curve, counted.dot("tokens"))
        case "growth", _:
            curve = _growth(script, cell)
            return call(Growth.working, curve, cell.at, quantity), call(
                Growth.places, curve, cell.at
            )
        case "dispersion", "document":
            place = _spread(script, workspace, cell), term, cell.at
            return call(Dispersion.working, *place), call(Dispersion.places, *place)
    number = counted, term, quantity
    return call(Frequencies.working, *number), call(Frequencies.places, *number)


def working(script: Script, workspace: Workspace, cell: WordsCell) -> None:
    script.show(_number(script, workspace, cell)[0])


def lines(script: Script, workspace: Workspace, cell: WordsLinesParameters) -> None:
    show_lines(script, script.call(lines_at, _number(script, workspace, cell)[1]), cell)


WRITERS = {
    "words": frequency_list,
    "words.sides": sides,
    "words.keywords": keyword_lists,
    "words.zipf": zipf_plot,
    "words.growth": growth_curve,
    "words.dispersion": dispersion_table,
    "words.lines": lines,
    "words.working": working,
}
