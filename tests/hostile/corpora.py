"""Corpora as the page sends them, each with three words for the workload's questions."""

from wordglass.annotated.notations import NOTATIONS
from wordglass.annotated.sentences import written


def corpus(*texts, words="red fish swim", labels=(), annotations=None, **settings):
    documents = [{"id": str(n), "text": text} for n, text in enumerate(texts, 1)]
    for document, label in zip(documents, labels, strict=False):
        document["labels"] = {"kind": label}
    if annotations:
        documents[0]["annotations"] = annotations
    return {"settings": settings, "documents": documents}, words.split()


def imported(notation, text, words):
    plain, annotations = written("a", list(NOTATIONS[notation].sentences("a", text)))
    return corpus(plain, words=words, annotations=annotations)


ORDINARY = (
    "Red fish swim in the sea. Guerrillas bombed the old bank in San Salvador on 19 April 1989.",
    "The red fish swim fast, and blue fish sleep. Maria Lopez saw a big red boat.",
    "Blue boats sail on the sea. The old man sold red fish in Paris.",
    *(f"On day {day} the {kind} fish swim home." for day, kind in enumerate(["old", "big"] * 4)),
)
PLAIN = corpus(*ORDINARY, labels=["a", "b", "a"])

HOSTILE = {
    "no texts": corpus(),
    "empty": corpus(""),
    "white space": corpus(" \n\n\t\xa0\u200b\n"),
    "one word": corpus("red"),
    "one word again and again": corpus("red red red\nred red red", words="red red red"),
    "punctuation": corpus("... !? --\n(,) ;", words="... ! ?"),
    "stop words": corpus("the of and\nit is a", words="the of and", stop_words=True),
    "one document": corpus(" ".join(ORDINARY), split="files"),
    "empty documents": corpus("", "red fish swim", "", "blue fish", "?", ""),
    "Arabic": corpus("ذَهَبَ الوَلَدُ إلى المدرسة.\nذَهَبَ الرجل؟", words="ذَهَبَ الوَلَدُ إلى"),
    "Hindi": corpus("मैं हिन्दी बोलता हूँ।\nवह हिन्दी पढ़ती है।", words="मैं हिन्दी बोलता"),
    "Chinese": corpus("我喜欢学习。\n他也喜欢。", words="我 喜 欢"),
    "lone surrogates": corpus(
        "red\ud83d fish \ude00swim\n\udc00 fish\0 \ud800", words="red\ud83d fish \ud800"
    ),
    "changing case": corpus("İİİ ẞẞ ǅ ŉ ΟΔΟΣ\nİstanbul ﬃ", words="İİİ ẞẞ ǅ"),
    "huge tokens": corpus(
        f"{'a' * 20_000} {'9' * 5_000} fish\n{'-' * 5_000} a{'́' * 2_000} fish",
        words=f"{'a' * 20_000} {'9' * 5_000} fish",
    ),
    "markup": corpus(
        "<s> </s> <UNK> \\frac{$x}{%} =1+1\n<b>x</b> </script> (start)", words="<s> </s> <unk>"
    ),
    "French": corpus(
        "L’été du cheval, au marché.\nJe le donne aux enfants.",
        words="l' été du",
        lang="fr",
        form="stem",
    ),
    "German": corpus(
        "Im Haus, z. B. am 3. Mai.\nDie Straße zum Haus.", words="im haus straße", lang="de"
    ),
    "grouped": corpus(*ORDINARY[:4], labels=["b", "a", "b"], group="kind"),
    "tagged": imported("slash", "Red/ADJ fish/N swim/V ./.\nNew_York/N sleeps/V", "red fish swim"),
    "trees": imported(
        "trees", "(S (NP (A Red) (N fish)) (VP swim))\n(NP (NP a) (PP of b))", "red fish swim"
    ),
}
