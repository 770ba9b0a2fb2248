import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass import Corpus, InputError
from wordglass.extraction import reports
from wordglass.extraction.cascade import Extraction, extract
from wordglass.extraction.grammar import groups
from wordglass.extraction.rules import read_rules

TAKEOVERS = """
slot buyer
slot bought
verbs buy: buy, take over
clause purchase: buyer:[] @buy bought:[group="noun"]
"""
REPORT = """LIMA, 12 March 1990 (Newswire) -- Judge Elena Marquez Soto was killed today when a car
bomb exploded outside the provincial courthouse in Huancayo, police said.

The bomb, which was planted by two masked men, destroyed a bus and damaged several shops. Her driver
was wounded, and a bodyguard escaped unharmed. The Andean Liberation Front claimed responsibility.

In Ayacucho, gunmen kidnapped Tomas Rivera, a coffee farmer, 3 days ago."""


def table(text, rules="incidents", **options):
    rules = read_rules(rules) if "\n" in rules else rules
    templates = extract(Corpus.from_text(text, **options), rules).templates
    return [{slot: template[slot] for slot in template.fills} for template in templates]


def marks(text, layer):
    layers = {each.name: each.marks for each in extract(Corpus.from_text(text)).layers(0)}
    return [(text[mark.start : mark.end], mark.label, mark.detail) for mark in layers[layer]]


@pytest.mark.parametrize(
    "text",
    [
        "The bank bought the brewery.",
        "The bank has recently taken over the brewery.",
        "The brewery was bought by the bank.",
        "The brewery was sold and bought on Monday by the bank.",
        "The bank, which bought the brewery, is large.",
        "The brewery, which was bought by the bank, is large.",
        "The brewery bought by the bank is large.",
        "The brewery that the bank bought is large.",
        "The bank grew after buying the brewery.",
        "The bank managed to buy the brewery.",
        "THE BREWERY WAS BOUGHT BY THE BANK.",
    ],
)
def test_one_active_pattern_matches_every_form(text):
    [found] = table(text, TAKEOVERS)
    assert (found["buyer"][0].lower(), found["bought"][0].lower()) == ("bank", "brewery")


@pytest.mark.parametrize(
    "text", ["The bank did not buy the brewery.", "The bank might buy the brewery."]
)
def test_what_is_denied_or_only_possible_is_no_event(text):
    assert table(text, TAKEOVERS) == []


def test_a_passive_may_lack_its_agent():
    assert table("The brewery was bought.", TAKEOVERS) == [{"bought": ["brewery"]}]


def test_each_member_of_a_coordination_is_a_fill():
    [found] = table("The bank bought a brewery, two farms and an old mill.", TAKEOVERS)
    assert found["bought"] == ["brewery", "two farms", "old mill"]


@pytest.mark.parametrize("case", [str, str.upper])
def test_two_incidents_give_two_templates(case):
    bombing, kidnapping = (
        {slot: "; ".join(fills).lower() for slot, fills in each.items()}
        for each in table(case(REPORT))
    )
    assert bombing == {
        "date": "12 mar 90",
        "location": "peru: huancayo (city)",
        "type": "bombing",
        "instrument": "car bomb",
        "perpetrator": "two masked men",
        "organisation": "andean liberation front",
        "confidence": "claimed or admitted: andean liberation front",
        "target": "provincial courthouse; bus; shops",
        "target_effect": "destroyed: bus; some damage: shops",
        "human_name": "elena marquez soto",
        "human_description": "judge: elena marquez soto; driver; bodyguard",
        "human_effect": "death: elena marquez soto; injury: driver; no injury: bodyguard",
    }
    assert kidnapping == {
        "date": "09 mar 90",
        "location": "peru: ayacucho (city)",
        "type": "kidnapping",
        "perpetrator": "gunmen",
        "human_name": "tomas rivera",
        "human_description": "coffee farmer: tomas rivera",
    }


def test_like_incidents_on_different_days_stay_apart():
    found = table("Rebels bombed a bank on 3 May 1989. On 7 May 1989, rebels bombed a bank.")
    assert [each["date"] for each in found] == [["03 MAY 89"], ["07 MAY 89"]]


@pytest.mark.parametrize(
    "text",
    [
        "The company fired its manager, and critics attacked the senator.",
        "An earthquake killed 40 people and destroyed several homes.",
        "Guerrillas attacked an army post and killed five soldiers.",
        "Terrorists did not bomb the bank.",
    ],
)
def test_irrelevant_texts_give_no_template(text):
    assert table(text) == []


def test_a_short_name_is_joined_to_its_long_form():
    text = "Mayor Laura Benton Clarke spoke on Monday. Later, gunmen killed Mayor Clarke."
    [template] = extract(Corpus.from_text(text)).templates
    [name] = template.fills["human_name"]
    assert (name.text, name.aliases) == ("Laura Benton Clarke", ("Clarke",))


def test_every_fill_leads_to_its_words_and_its_rule():
    result = extract(Corpus.from_text(REPORT))
    [target, *_] = result.templates[0].fills["target"]
    assert REPORT[target.start : target.end] == "provincial courthouse"
    assert result.rules.text[target.rule.start : target.rule.end].startswith("clause exploding:")


def test_verb_groups_are_marked_by_voice():
    text = "The mayor was shot after refusing to leave, and rebels have claimed it."
    assert [(words, voice) for words, _, voice in marks(text, "Groups") if voice] == [
        ("was shot", "passive"),
        ("refusing", "gerund"),
        ("to leave", "infinitive"),
        ("have claimed", "active"),
    ]


@pytest.mark.parametrize(
    ("phrase", "label"),
    [
        ("Laura Benton, the mayor", "apposition"),
        ("the home of the mayor", "of-phrase"),
        ("a bank and two shops", "coordination"),
    ],
)
def test_complex_phrases_are_named(phrase, label):
    assert marks(f"Rebels attacked {phrase}.", "Complex phrases") == [(phrase, label, "")]


def test_listings_have_a_row_each(listings):
    text = f"{listings.text.strip()}\nSunny 2-bed flat, no parking. $500 deposit, $1,200 a month"
    assert table(text, "listings", split="lines") == [
        {"bedrooms": ["2"], "kind": ["apartment"], "amenities": ["washer", "dryer"]},
        {"bedrooms": ["2"], "kind": ["house"], "amenities": ["washer hookup"]},
        {"bedrooms": ["3"], "kind": ["house"], "amenities": ["fireplace"]},
        {"bedrooms": ["2"], "kind": ["apartment"], "rent": ["$1,200"]},
    ]


def test_own_rules_run_in_other_languages():
    rules = read_rules("slot pièce\nlist pièce: salle de bain, séjour\nwords r: pièce:@pièce\n")
    result = extract(Corpus.from_text("Un SEJOUR et une salle de bain.", lang="fr"), rules)
    assert result.templates[0]["pièce"] == ["SEJOUR", "salle de bain"]
    assert "French" in result.notes()[0]


def test_slices_and_empty_reports_change_nothing(monkeypatch):
    texts = ["", REPORT, "", "Rebels burned a bus.", REPORT.upper(), " "]
    whole = list(extract(Corpus.from_texts(texts)).records())
    assert [len(record["templates"]) for record in whole] == [0, 2, 0, 1, 2, 0]

    monkeypatch.setattr(reports, "TOKENS_A_SLICE", 40)
    corpus = Corpus.from_texts(texts)
    sliced = Extraction(corpus, extract(corpus).rules)
    while next(sliced.prepare(), None):
        pass
    assert list(sliced.records()) == whole
    assert list(extract(corpus, reports=range(3, 5)).records()) == whole[3:5]
    assert reports.Reports(corpus, sliced.rules).holding(range(4, 6)) == range(1, 4)


def test_a_sentence_outside_the_reports_is_refused():
    with pytest.raises(InputError, match="Sentence 9 is not"):
        extract(Corpus.from_text("Rebels burned a bus.")).layers(8)


def test_pronouns_lead_back_to_a_noun_however_many_there_are():
    [found] = table("Farms are cheap. " + "The bank bought dozens of them. " * 1200, TAKEOVERS)
    assert found["bought"] == ["Farms"]


def test_each_story_of_a_paste_has_its_own_dateline():
    story = "LIMA, {} May 1989 -- Rebels burned a bus yesterday.\n\n"
    found = table(story.format(3) + story.format(20))
    assert [each["date"] for each in found] == [["02 MAY 89"], ["19 MAY 89"]]


@settings(max_examples=300)
@given(st.text("DDANNP#OStVEGBHMXTRIobCWs,;().\n", max_size=40))
def test_groups_are_the_same_when_found_a_stretch_at_a_time(letters):
    stretches = groups._STRETCH.findall(letters)
    assert "".join(map(groups._grouped, stretches)) == groups._grouped(letters)
