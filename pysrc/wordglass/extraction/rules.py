"""Read a rule file, or one of the rule sets that ship."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from wordglass.errors import InputError, choose
from wordglass.extraction.conversions import CONVERSIONS
from wordglass.extraction.levels import LEVELS, WORDS, pattern_of
from wordglass.extraction.lexicon import Sense
from wordglass.extraction.rule_set import FLAGS, THIS, NameRule, Rule, RuleSet, Slot, WordList
from wordglass.extraction.statements import Piece, RuleError, Statement, statements_of

__all__ = [
    "DEFAULT_RULES",
    "RULE_SETS",
    "Rule",
    "RuleError",
    "RuleSet",
    "Slot",
    "read_rules",
    "rule_text",
]

RULE_SETS = {"incidents": "Incidents (MUC-4)", "listings": "Listings"}
DEFAULT_RULES = "incidents"
LONGEST_FILE, LONGEST_ENTRY = 500_000, 200
MOST_STATEMENTS, MOST_OPTIONS = 2000, 200


def rule_text(name: str) -> str:
    choose(RULE_SETS, name, "rule set")
    return (Path(__file__).parent / "sets" / f"{name}.rules").read_text("utf-8")


@lru_cache(4)
def read_rules(text: str) -> RuleSet:
    if len(text) > LONGEST_FILE:
        raise RuleError(f"Rules may be {LONGEST_FILE:,} characters long at most.", text, 0, 0)
    return _Reader(text).rules


class _Reader:
    """Names may be used before the statement that gives them, so those are gathered first."""

    def __init__(self, text: str) -> None:
        self.rules = RuleSet(text)
        readers: dict[str, Callable[[Statement], None]] = {
            "list": self._list,
            "verbs": self._list,
            "name": self._name,
            "slot": self._slot,
            **dict.fromkeys(LEVELS, self._rule),
            "keep": self._keep,
            "reports": self._reports,
        }
        statements = list(statements_of(text))
        if len(statements) > MOST_STATEMENTS:
            extra = statements[MOST_STATEMENTS].keyword
            raise extra.error(f"Rules may have {MOST_STATEMENTS:,} statements at most.")
        self.slots: dict[str, Slot] = {}
        self.wider: dict[str, set[str]] = {}
        for each in statements:
            _chosen(each.keyword, readers, "A statement starts with")
            self._declare(each)
        for each in sorted(statements, key=lambda each: each.keyword.text != "slot"):
            readers[each.keyword.text](each)
        self.rules.slots = tuple(self.slots.values())
        if not self.slots:
            raise RuleError("The rules have no slot to fill. Add one: “slot price”.", text, 0, 0)

    def _declare(self, statement: Statement) -> None:
        keyword, place = statement.keyword.text, (statement.whole.start, statement.whole.end)
        if keyword == "slot":
            name = statement.subject.name("a slot")
            if name in self.slots:
                raise statement.subject.error(f"There is already a slot called “{name}”.")
            self.slots[name] = Slot(name, *place, [name], key=name)
        elif keyword in ("list", "verbs", "name"):
            name = statement.subject.partition(r"\s")[0].name("a list")
            self.rules.lists.setdefault(name, WordList(name, *place))
            if keyword != "name":
                for inner in re.findall(r"@(\w+)", statement.body.text):
                    self.wider.setdefault(inner, set()).add(name)

    def _lists_holding(self, name: str) -> frozenset[str]:
        found, waiting = set(), [name]
        while waiting:
            found.add(name := waiting.pop())
            waiting += self.wider.get(name, set()) - found
        return frozenset(found)

    def _list(self, statement: Statement) -> None:
        name, written = statement.subject.partition(r"\sas\s")
        if written is not None and not re.fullmatch(r'"[^"]*\*[^"]*"', written.text):
            raise written.error('After “as” comes text with a * for the entry: "Peru: * (city)".')
        lists, form = (
            self._lists_holding(name.name("a list")),
            written.text[1:-1] if written else "*",
        )
        lexicon = self.rules.lexicon
        entries = lexicon.verbs if statement.keyword.text == "verbs" else lexicon.nouns
        if entries is lexicon.nouns:
            self.rules.of_nouns |= lists
        # An entry is not made a Piece unless it has to be pointed at: there are thousands.
        for match in re.finditer(r"[^,\s][^,\n]*", statement.body.text):
            synonyms = [each.strip().strip('"') for each in match[0].split("=")]
            if not all(synonyms):
                raise statement.body.within(*match.span()).error("An entry is empty.")
            if max(map(len, synonyms)) > LONGEST_ENTRY:
                problem = f"An entry has over {LONGEST_ENTRY} characters. Part entries with commas."
                raise statement.body.within(*match.span()).error(problem)
            if ":" in match[0] and match[0][0] != '"':
                problem = (
                    "An entry has a colon. If this is a new statement, start it at the margin."
                )
                raise statement.body.within(*match.span()).error(problem)
            if match[0][0] == "@":
                inner = statement.body.within(match.start() + 1, match.end())
                _known(inner, self.rules.lists, "list")
                continue
            sense = Sense(lists, form.replace("*", synonyms[0]), name.text)
            for entry in synonyms:
                entries.add(entry, sense)

    def _name(self, statement: Statement) -> None:
        pattern = pattern_of(statement.body, WORDS, self.rules.lists, [THIS])
        name = statement.subject.name("a list")
        sense = Sense(self._lists_holding(name), "", name)
        self.rules.names += (NameRule(name, pattern, sense),)
        self.rules.of_nouns |= sense.lists

    def _rule(self, statement: Statement) -> None:
        name = statement.subject.name("a rule")
        source, actions = statement.body.partition("->|→")
        level, constants, flag = statement.keyword.text, {}, ""
        captures = {each: None for slot in self.slots.values() for each in slot.captures}
        pattern = pattern_of(source, level, self.rules.lists, captures)
        for action in actions.items() if actions else ():
            slot, value = action.partition("=")
            if value is None:
                flag = _chosen(action, FLAGS, "An action is “slot = value”, or")
            elif value:
                constants[_known(slot, self.slots, "slot")] = value.words.strip('"')
            else:
                raise action.error("A value is missing after “=”.")
        if not (pattern.names or constants or flag):
            raise source.error("This fills no slot. Put a slot's name and a colon before a part.")
        start, end = statement.whole.start, statement.whole.end
        line = self.rules.text.count("\n", 0, start) + 1
        self.rules.rules += (Rule(name, level, start, end, line, pattern, constants, flag),)

    def _slot(self, statement: Statement) -> None:
        slot = self.slots[statement.subject.text]
        options = list(filter(None, statement.body.split(r";|\n(?=[^\S\n]*[^\W\d]+(?:\s|;|$))")))
        if len(options) > MOST_OPTIONS:
            raise options[MOST_OPTIONS].error(f"A slot may have {MOST_OPTIONS} options at most.")
        for option in options:
            word, value = option.partition(r"\s")
            _chosen(word, _OPTIONS, "A slot's options are")
            if (word.text in ("one", "distinct")) == bool(value):
                raise option.error(f"This option is written like “{_OPTIONS[word.text]}”.")
            self._option(slot, word.text, value or word)

    def _option(self, slot: Slot, word: str, value: Piece) -> None:
        match word:
            case "one" | "distinct":
                setattr(slot, word, True)
            case "from":
                slot.captures += [each.name("a capture") for each in value.items()]
            case "takes" | "finds":
                slot.pattern = pattern_of(value, WORDS, self.rules.lists, [THIS])
                slot.anywhere = word == "finds"
            case "of":
                slot.of = [_known(each, self.slots, "slot") for each in value.items()]
            case "as":
                slot.conversion = _chosen(value, CONVERSIONS, "After “as” comes")
            case "most" if re.fullmatch("[1-9][0-9]{0,5}", value.text):
                slot.most = int(value.text)
            case "narrows" if narrower := value.partition(r"\sto\s")[1]:
                general = value.partition(r"\sto\s")[0].words
                values = [each.words for each in narrower.items()]
                for wider in slot.narrows.values():
                    wider += values * (general in wider)
                slot.narrows[general] = values
            case "key" | "role":
                setattr(slot, word, value.words)
            case _:
                raise value.error(f"This option is written like “{_OPTIONS[word]}”.")

    def _keep(self, statement: Statement) -> None:
        if statement.subject or not statement.body.items():
            raise statement.whole.error("This is written like “keep: target, victim”.")
        self.rules.keep += ([_known(each, self.slots, "slot") for each in statement.body.items()],)

    def _reports(self, statement: Statement) -> None:
        chosen = _chosen(statement.body, ("texts", "documents"), "After “reports:” comes")
        self.rules.per_document = chosen == "documents"


_OPTIONS = {
    "one": "one",
    "distinct": "distinct",
    "from": "from patient, place",
    "takes": "takes @building",
    "finds": "finds @organisation",
    "of": "of victim",
    "as": "as date",
    "most": "most 2",
    "narrows": "narrows attack to bombing, arson",
    "key": "key INCIDENT: TYPE",
    "role": "role Victim",
}


def _chosen(piece: Piece, choices: Iterable[str], lead: str) -> str:
    *others, last = choices
    if piece.text not in (*others, last):
        raise piece.error(f"{lead} {', '.join(others)} or {last}, and not “{piece.words[:40]}”.")
    return piece.text


def _known(piece: Piece, names: Iterable[str], kind: str) -> str:
    if piece.text not in names:
        raise piece.error(f"There is no {kind} called “{piece.words[:40]}”.")
    return piece.text


def rules_named(rules: str | RuleSet) -> RuleSet:
    if isinstance(rules, RuleSet):
        return rules
    if "\n" in rules or ":" in rules:
        raise InputError("Give the name of a rule set, or pass your own rules through read_rules.")
    return read_rules(rule_text(rules))
