"""Whatever is spared or remembered, the result is that of reading everything afresh."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass import Corpus
from wordglass.corpus import Source, WordSettings
from wordglass.extraction import passage, tagging
from wordglass.extraction.cascade import Extraction, extract
from wordglass.extraction.memory import Memory
from wordglass.extraction.rules import read_rules, rule_text

OWN = """
slot who: as name; takes @person | []
slot what
slot when: one; as date
name person: [entity="PER"]+
list thing: bus, bank, farm, two bedroom house
verbs harm: shoot, burn, blow up
clause harming: who:[] "not|would"? @harm what:[@thing | @person]
groups left: what:@thing "left"
groups near: "near" what:[] -> detail
words dated: <s> when:[entity="DATE"] -> default
"""
RULES = [
    rule_text("incidents"),
    rule_text("listings"),
    OWN,
    OWN + "reports: documents",
    OWN.replace("burn, ", ""),
]
PHRASES = [
    "LIMA, 12 March 1990 -- Rebels burned a bus yesterday.",
    "3 May 1989.",
    "Mayor Laura Benton Clarke spoke.",
    "Judge Elena Soto and he left.",
    "Gunmen shot her.",
    "He was kidnapped by two masked men.",
    "Rebels killed Clarke near the bank.",
    "The farms were quiet.",
    "Three priests arrived.",
    "Terrorists burned dozens of them.",
    "They left.",
    "They were shot on Monday.",
    "It rained. It was cold. It snowed. It was late. It was dark.",
    "a two bedroom house with a garden, $900 a month",
    "the",
    "of",
    "burning",
    "Mr.",
    "😀",
    '"',
]
passages = st.lists(
    st.tuples(st.sampled_from(PHRASES), st.sampled_from([" ", " ", "  ", "\n", "\n\n", ""])),
    max_size=12,
).map(lambda pairs: "".join(phrase + gap for phrase, gap in pairs))


def everything(extraction):
    def fill(own):
        return own and (repr(own), own.rule.name, fill(own.owner))

    def event(own):
        return own.rule.name, own.sentence, own.start, own.end, own.form, list(map(fill, own.fills))

    templates = [
        (report.name, [list(map(fill, own)) for own in template.fills.values()])
        for report in extraction.reports
        for template in report.templates
    ]
    return list(map(event, extraction.events)), templates


def remembered(corpus, rules, memory):
    extraction = Extraction(corpus, rules, None, memory)
    list(extraction.prepare())
    return extraction


def corpus_of(texts, **options):
    return Corpus(tuple(Source(str(n), text) for n, text in enumerate(texts)), **options)


@settings(max_examples=40)
@given(st.lists(passages, min_size=1, max_size=2), st.sampled_from(RULES), st.data())
def test_an_edited_result_equals_one_built_afresh(texts, rules, data):
    memory, options, texts = Memory(), {}, [*texts, "End."]
    corpus = corpus_of(texts)
    remembered(corpus, read_rules(rules), memory)
    for _ in range(6):
        match data.draw(
            st.sampled_from(["text"] * 6 + ["order", "rules", "lang", "split", "words"])
        ):
            case "text":
                text = texts[0]
                start = data.draw(st.sampled_from([0, len(text), *range(len(text))]))
                end = start + data.draw(st.sampled_from([0, 0, 1, 30]))
                typed = data.draw(st.sampled_from([*PHRASES, "", "s", ".", "\n\n"]))
                texts[0] = text[:start] + typed + data.draw(st.sampled_from(" \n")) + text[end:]
            case "order":
                texts[:-1] = reversed(texts[:-1])
            case "rules":
                rules = data.draw(st.sampled_from(RULES))
            case "lang":
                options["lang"] = data.draw(st.sampled_from(["en", "fr", "de"]))
            case "split":
                options["split"] = data.draw(st.sampled_from(["lines", "sentences", "files"]))
            case "words":
                options["words"] = WordSettings(lowercase=data.draw(st.booleans()))
        fresh = corpus_of(texts, **options)
        corpus = corpus.edited(fresh.sources, **options)
        edited = remembered(corpus, read_rules(rules), memory)
        assert everything(edited) == everything(extract(fresh, read_rules(rules)))


@settings(max_examples=60)
@given(passages, st.sampled_from(RULES))
def test_the_sentences_that_are_spared_would_have_given_nothing(text, rules):
    corpus, rules = Corpus.from_text(text + "End."), read_rules(rules)
    spared = everything(extract(corpus, rules))
    with pytest.MonkeyPatch.context() as patch:
        every = np.ones(len(corpus.sentence_bounds) - 1, np.bool_)
        patch.setattr(passage, "worth_reading", lambda *_: {"groups": every, "clause": every})
        assert everything(extract(corpus, rules)) == spared


FAR = "Mayor Laura Clarke spoke. " + "It rained. " * 60 + "Gunmen shot her."


def test_a_pronoun_follows_an_edit_far_before_it():
    memory, rules = Memory(), read_rules(rule_text("incidents"))
    edits = {
        FAR: ["Laura Clarke"],
        FAR.replace("Laura Clarke", "Elena Soto"): ["Elena Soto"],
        FAR.replace("Mayor Laura Clarke", "It"): [],
        "Maria Lopez came. " + FAR.replace("Mayor Laura Clarke", "It"): ["Maria Lopez"],
    }
    for text, names in edits.items():
        templates = remembered(Corpus.from_text(text), rules, memory).templates
        assert [name for each in templates for name in each["human_name"]] == names
    [template] = remembered(
        Corpus.from_text(text.replace("shot", "killed")), rules, memory
    ).templates
    assert template["human_effect"] == ["death: Maria Lopez"]


def test_an_edit_reads_only_the_sentences_near_it(monkeypatch):
    memory, rules, read = Memory(), read_rules(OWN), []
    corpus = Corpus.from_text(FAR)
    remembered(corpus, rules, memory)
    monkeypatch.setattr(
        passage, "tagging_of", lambda *job: read.append(job[1]) or tagging.tagging_of(*job)
    )
    source = replace(corpus.sources[0], text=FAR + " Rebels burned a bus.")
    [template] = remembered(corpus.edited([source]), rules, memory).templates
    assert template["what"] == ["Mayor Laura Clarke", "bus"]
    assert read == [range(58, 63)]


def test_a_document_is_read_alike_whatever_comes_before_it():
    def groups(*texts):
        result = extract(Corpus.from_texts(texts))
        return [mark.label for mark in result.layers(len(texts) - 1)[2].marks]

    assert groups("a house", "2 rooms") == groups("2 rooms") == ["noun group"]
    assert groups("a house", "2") == groups("2") == ["noun group"]


def test_the_names_of_a_report_move_with_it():
    memory, rules = Memory(), read_rules(rule_text("incidents"))
    report = "Mayor Laura Benton Clarke spoke on Monday. Later, gunmen killed Mayor Clarke."
    for first in "It rained.", "It rained. " * 20:
        [template] = remembered(Corpus.from_texts([first, report]), rules, memory).templates
        assert template["human_name"] == ["Laura Benton Clarke"]


def test_a_part_of_a_kept_tagging_is_that_of_its_sentences_alone():
    text = "It rained in Lima. On 9 March gunmen didn't kill Tomas Rivera. Peru is far. It ends."

    def read(corpus):
        found = tagging.tagging_of(corpus, range(1, 3))
        words = found.words
        columns = words.bounds, words.starts, words.pos, words.entities, words.known, *found.names
        return words.words, [column.tolist() for column in columns]

    corpus = Corpus.from_text(text)
    tagging.tagging_of(corpus, range(4), most_words=100)
    assert read(corpus) == read(Corpus.from_text(text))
