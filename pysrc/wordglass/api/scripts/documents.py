"""How a script gets the lab's documents: written into it if they are short, or else from a file."""

from json import loads
from pathlib import Path

from wordglass.api.scripts.literals import Code, Group, literal
from wordglass.api.scripts.script import Script
from wordglass.corpus import Corpus, Source, WordSettings
from wordglass.corpus.imported import checksum
from wordglass.corpus.splitting import FILES

MOST_CHARACTERS = 3000
MOST_TEXTS = 20


def file_for(corpus: Corpus) -> str:
    """Name the file, if one is needed, after its contents: an older download must not be read."""
    sources = corpus.given
    is_short = len(corpus.text) <= MOST_CHARACTERS and len(sources) <= MOST_TEXTS
    if is_short and not any(source.annotations for source in sources):
        return ""
    about = [(source.id, source.name, source.labels, len(source.annotations)) for source in sources]
    return f"documents-{checksum(f'{corpus.text}{about}'):08x}.json"


def write_corpus(script: Script, corpus: Corpus, file: str) -> None:
    given = corpus.words
    settings: dict[str, object] = {
        "lowercase": given.lowercase,
        "stop_words": given.stop_words,
        "form": given.form,
    }
    if given.stop_words and given.stop_list is not None:
        settings["stop_list"] = given.stop_list
    # All are written out, defaults too, since these are what a reader will want to change.
    arguments = ((f"{name}=", literal(value)) for name, value in settings.items())
    words = script.let("settings", Group(f"{script.imported(WordSettings)}(", arguments, ")"))
    lang, split, sources = corpus.lang, corpus.chosen_split, corpus.given

    if file:
        read = f'{script.imported(Path)}({literal(file)}).read_text("utf-8")'
        records = script.let("records", script.call(loads, Code(read)))
        each = f"{script.imported(Source)}(**record) for record in {records}"
        listed = script.let("sources", Code(f"tuple({each})"))
        made = script.call(Corpus, listed, lang, split, words, group=corpus.group)
    elif corpus.group is not None or sources != _numbered(sources):
        listed = script.let("sources", sources)
        made = script.call(Corpus, Code(f"tuple({listed})"), lang, split, words, group=corpus.group)
    elif len(sources) == 1 and not sources[0].name:
        text = script.let("text", sources[0].text)
        made = script.call(Corpus.from_text, text, lang=lang, split=split, words=words)
    else:
        texts = script.let("texts", [source.text for source in sources])
        names = [source.name for source in sources]
        made = script.call(Corpus.from_texts, texts, names, lang=lang, words=words)
        if split != FILES:
            made = script.call(Corpus.edited, script.let("whole", made), split=split)
    script.let("corpus", made)


def _numbered(sources: tuple[Source, ...]) -> tuple[Source, ...]:
    """The sources as they would be if only their texts and names were given."""
    return Corpus.from_texts([each.text for each in sources], [each.name for each in sources]).given
