import pytest

from tools import samples
from wordglass.reading import ENCODINGS, FORMATS
from wordglass.reading.file import Limits

SAMPLES = samples.in_every_format("thé", "fort")
PROSE = "L’été à Köln coûte 5 €.\nSchöne Grüße, dit-il.\n"


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_its_text(read, name):
    found = read("a" + FORMATS[name].suffixes.split()[0].upper(), SAMPLES[name])
    assert ([text.strip() for text in found.texts], found.problems) == (["thé fort"], "")


@pytest.mark.parametrize("name", ["pdf", "docx", "odt", "rtf", "xlsx", "zip", "jsonl", "conllu"])
def test_a_format_is_known_without_its_suffix(read, name):
    assert [text.strip() for text in read("input", SAMPLES[name]).texts] == ["thé fort"]


@pytest.mark.parametrize("name", ["pdf", "docx", "odt", "xlsx", "zip"])
def test_a_damaged_file_is_named(read, name):
    assert f"“a.{name}” is damaged" in read(f"a.{name}", SAMPLES[name][:-40]).problems


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends_make_no_difference(read, encoding, line_end):
    assert read("a.txt", PROSE.replace("\n", line_end).encode(encoding)).texts == [PROSE]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_of_the_menu_can_be_chosen(read, encoding):
    data = "é ж 中 α ş ש ع".encode(encoding, "ignore")
    assert read("a.txt", data, encoding=encoding).texts == [data.decode(encoding)]


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("old.doc", b"\xd0\xcf\x11\xe0" + bytes(99), {}, "save it as .docx"),
        ("locked.docx", b"\xd0\xcf\x11\xe0" + bytes(99), {}, "has a password"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(99), {}, "is not text"),
        ("a.txt", b"\xe9", {"encoding": "utf-8"}, "is not text in Unicode (UTF-8)"),
        ("a.txt", b"a", {"encoding": "klingon"}, "no encoding called"),
        ("scan.pdf", samples.pdf(["", ""]), {}, "has no text layer"),
        (
            "a.odt",
            samples.zipped({"META-INF/manifest.xml": "<m:encryption-data/>"}),
            {},
            "password",
        ),
        ("a.odt", samples.odt("Half of", "\0", "it"), {}, "is damaged"),
        ("a.html", "<script>draw()</script>", {}, "has no text in it"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(read, name, content, options, cause):
    assert cause in read(name, content, **options).problems


@pytest.mark.parametrize("name", ["docx", "odt", "rtf"])
def test_a_footnote_follows_the_text(read, name):
    data = getattr(samples, name)("Tea", "See Köln 😀.", " is strong.")
    assert read(f"a.{name}", data).texts == ["Tea is strong.\n\nSee Köln 😀."]


def test_markup_is_read_as_it_is_seen(read):
    html = (
        "<style>p{}</style><!--no--><h1>T&eacute;a</h1><p>a<i>b</i>\n c<br>d<td>e<td>f<p hidden>x"
    )
    assert read("a.html", html).texts == ["Téa\n\nab c\nd e f"]
    assert read("a.html", 'Tea<a href="#_ftn1">[1]</a> <a href="#top">up</a>').texts == ["Tea up"]
    markdown = "--- \ntitle: no\n---  \n# Tea\n\nSee [this](http://a.b)[^1].\n\n[^1]: Note\n"
    assert read("a.md", markdown).texts == ["Tea\n\nSee this.\n\nNote"]


def test_a_zip_passes_over_junk_and_goes_on_after_a_bad_file(read):
    junk = dict.fromkeys(["__MACOSX/a/._2.txt", "a/.DS_Store", "a/~$2.docx"], b"\0\1")
    inner = samples.zipped({"b/c.txt": "inner"})
    files = {"a/10.txt": "ten", "a/1.pdf": "not a PDF", "a/2.txt": "two", "a/in.zip": inner}
    found = read("all.zip", samples.zipped(junk | files))
    assert [(each.name, each.labels) for each in found.documents] == [
        ("a/2.txt", {"folder": "a"}),
        ("a/10.txt", {"folder": "a"}),
        ("a/b/c.txt", {"folder": "b", "folder 2": "a"}),
    ]
    assert found.problems.startswith("“a/1.pdf”")
    assert found.problems.count("“") == 1


def test_limits_on_size_unzipped_size_and_nesting(read):
    assert "the most is 1 MB" in read("a.txt", "a" * 1_000_001, limits=Limits(10**6)).problems
    limits = Limits(unzipped=10**6)
    half = samples.zipped({"a.txt": "a " * 300_000})
    found = read("a.zip", samples.zipped({"1.zip": half, "2.zip": half}), limits=limits)
    assert (len(found.texts), found.problems[:17]) == (1, "Unzipping “2.zip”")
    assert "Unzipping" in read("a.docx", samples.docx("a" * 10**6, "", ""), limits=limits).problems
    deep = samples.zipped({"2.zip": samples.zipped({"3.zip": SAMPLES["zip"]})})
    assert read("1.zip", deep).texts == ["thé fort"]
    assert "over 3 deep" in read("0.zip", samples.zipped({"1.zip": deep})).problems
