"""One letter in four formats, each from `soffice --convert-to FORMAT letter.fodt` (7.4).

Whatever should be left out of it is a word that starts with X.
"""

from pathlib import Path

import pytest

from tools import samples
from wordglass.reading.batch import read_files
from wordglass.reading.events import Done
from wordglass.reading.file import File

FILES = Path(__file__).parent / "files"
LETTER = [
    *("Contents", "Tea\t1", "Tea", "Tea is strong.", "It is hot and struck."),
    "An endnote and a box and a shape and a footnote and a star and a comment leave this whole.",
    "A link, a mark, its mark and table 1.",
    "Information, well-known, 5\xa0€, “Köln” – œuvre {ж} \\ 中 😀 α\ttab\nline",
    *("First", "Second", "Left", "Right", "Outer", "Inner", "Most", "Last page."),
    *("The footnote.", "Its end.", "The starred note.", "The endnote."),
    *("In the box.", "Still in it.", "In the shape."),
]
# What the export itself changes.
EXPORTED = {
    "odt": {},
    "docx": {"\n\nIn the shape.": "", "In the box.": "In the shape.\n\nIn the box."},
    "rtf": {"hot and": "hot\n\nand"},
    "html": {
        "is hot and": "XDELETEDis hot XEND\n\nXSTARTand",
        "The footnote.": "XDELETEDNOTE\n\nThe footnote.",
        **{"\n\nIn the shape.": "", "\t": " ", "α": "\uf061"},
    },
}


@pytest.mark.parametrize("name", EXPORTED)
def test_a_letter_reads_alike_in_every_format(read, name):
    text = "\n\n".join(LETTER)
    for written, exported in EXPORTED[name].items():
        text = text.replace(written, exported)
    assert read(f"a.{name}", (FILES / f"letter.{name}").read_bytes()).texts == [text]


def odt(body):
    names = " ".join(
        f'xmlns:{name}="{samples.ODF}:{name}:1.0"' for name in ("office", "style", "text")
    )
    styles = "".join(
        f'<style:style style:family="{family}" style:name="{display}">'
        f'<style:text-properties text:display="{display}"/></style:style>'
        for family, display in [("paragraph", "none"), ("text", "true")]
    )
    styles += (
        '<style:style style:family="text" style:name="Greek">'
        '<style:text-properties style:font-name="Symbol1"/></style:style>'
    )
    content = (
        f"<office:document-content {names}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document-content>"
    )
    return samples.zipped({"content.xml": content, "META-INF/manifest.xml": ""})


def test_an_odt_may_declare_the_font_symbol_twice(read):
    body = '<text:p>5 <text:span text:style-name="Greek">m\uf0b1</text:span>m</text:p>'
    assert read("a.odt", odt(body)).texts == ["5 μ±m"]


def test_a_section_of_an_odt_is_read_a_paragraph_at_a_time():
    def progress(body):
        data = odt(body)
        events = read_files([File("a.odt", len(data), lambda: data)])
        return sum(isinstance(event, Done) for event in events)

    paragraphs = "<text:p>a</text:p>" * 5
    assert progress(f"<text:section>{paragraphs}</text:section>") == progress(paragraphs)


SWITCH = '<text:hidden-paragraph text:is-hidden="true"/>'


@pytest.mark.parametrize(
    "body",
    [
        '<text:section text:display="none"><text:p>X</text:p></text:section><text:p>a</text:p>',
        '<text:section text:is-hidden="true"><text:p>X</text:p></text:section><text:p>a</text:p>',
        f"<text:p>X{SWITCH}</text:p><text:p>X<text:span>{SWITCH}</text:span></text:p>"
        f"<text:p>a{SWITCH.replace('true', 'false')}</text:p>",
        '<text:p><text:hidden-text text:is-hidden="true">X</text:hidden-text>'
        '<text:hidden-text text:string-value="a"/></text:p>',
        '<text:p text:style-name="none">X<text:span text:style-name="true">a</text:span>X</text:p>',
        '<text:p><text:span text:style-name="none">a</text:span></text:p>',
        "<text:h><text:number>1</text:number><text:ruby><text:ruby-base>a</text:ruby-base>"
        "<text:ruby-text>X</text:ruby-text></text:ruby></text:h>",
    ],
    ids=["section", "condition", "paragraph", "field", "span", "other family", "ruby"],
)
def test_an_odt_loses_what_it_hides_and_no_more(read, body):
    assert read("a.odt", odt(body)).texts == ["a"]


@pytest.mark.parametrize(
    "html",
    [
        "a<span style='DISPLAY: none;mso-hide:all'>X</span> <del>X</del><ins>b</ins>",
        "<style><!-- span.Key {display:none; mso-hide:all} --></style>a <span class=Key>X</span>b",
        "<![if !supportLists]><span style='mso-list:Ignore'>1.</span><![endif]>a b",
        "a<a href='#_msocom_1'>[A1]</a> b<div style='mso-element:comment-list'>X</div>",
        "a<a href='#cmnt1'>[a]</a> b<div><p><a href='#cmnt_ref1'>[a]</a>X</p><p>X</p></div>",
        "a b<del><a href='#_ftn1'>[1]</a></del><div id=ftn1>X</div>",
        "<body style='display:none'><style>.tab {display:none}</style><p class=tab>a b",
        "<p hidden>X<p>a b",
        "<table><tr style='display:none'><td>X<td>X<tr><td>a<td hidden>X<td>b</table>",
    ],
    ids=range(9),
)
def test_a_page_loses_what_it_hides_and_no_more(read, html):
    assert read("a.html", html).texts == ["a b"]
