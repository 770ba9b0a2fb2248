"""The universal parts of speech, in plain words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tag:
    label: str
    gloss: str


TAGS = {
    "NOUN": Tag("Noun", "A kind of person, place, thing or idea: girl, tree, beauty."),
    "PROPN": Tag("Proper noun", "A name, or part of one: Mary, London, NATO."),
    "VERB": Tag("Verb", "What happens or is done: run, ate, thinking."),
    "ADJ": Tag("Adjective", "Describes a noun: big, green, first."),
    "ADV": Tag("Adverb", "Says how, when, where or how much: well, soon, very."),
    "PRON": Tag("Pronoun", "Stands in for a noun: she, my, who, something."),
    "DET": Tag("Determiner", "Says which one is meant: the, a, every."),
    "ADP": Tag("Adposition", "A preposition, or the like after its noun: in, to, during."),
    "AUX": Tag("Auxiliary", "A helping verb, or linking “be”: has, will, must, is."),
    "CCONJ": Tag("Coordinating conjunction", "Joins equals: and, or, but."),
    "SCONJ": Tag("Subordinating conjunction", "Opens a clause within another: if, because."),
    "PART": Tag("Particle", "A small word of grammar: not, the ’s of “Jo’s”, the to of “to go”."),
    "NUM": Tag("Numeral", "A number, in digits or in words: 7, 3.50, two."),
    "INTJ": Tag("Interjection", "An exclamation or an answer: oh, hello, yes."),
    "PUNCT": Tag("Punctuation", "A mark that groups or parts words, such as a comma."),
    "SYM": Tag("Symbol", "A sign that is read as a word: $, %, +, an emoji."),
    "X": Tag("Other", "What fits no other tag, such as a foreign word or a fragment."),
}
