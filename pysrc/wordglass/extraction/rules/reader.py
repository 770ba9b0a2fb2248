"""From the statements of a rule file to its `RuleSet`."""

import re
from collections.abc import Callable

from wordglass.extraction.rules.levels import LEVELS, WORDS, pattern_of
from wordglass.extraction.rules.lexicon import Sense
from wordglass.extraction.rules.lists import read_list
from wordglass.extraction.rules.rule_set import FLAGS, THIS, NameRule, Rule, RuleSet, Slot, WordList
from wordglass.extraction.rules.slots import read_options
from wordglass.extraction.rules.statements import RuleError, Statement, statements_of

MOST_STATEMENTS = 2000


class Reader:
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
            each.keyword.chosen(readers, "A statement starts with")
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
        lists, lexicon = self._lists_holding(name.name("a list")), self.rules.lexicon
        form = Sense(lists, written.text[1:-1] if written else "*", name.text)
        if statement.keyword.text == "verbs":
            read_list(statement.body, form, lexicon.verbs, self.rules.lists)
        else:
            read_list(statement.body, form, lexicon.nouns, self.rules.lists)
            self.rules.of_nouns |= lists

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
                flag = action.chosen(FLAGS, "An action is “slot = value”, or")
            elif value:
                constants[slot.known(self.slots, "slot")] = value.words.strip('"')
            else:
                raise action.error("A value is missing after “=”.")
        if not (pattern.names or constants or flag):
            raise source.error("This fills no slot. Put a slot's name and a colon before a part.")
        start, end = statement.whole.start, statement.whole.end
        line = self.rules.text.count("\n", 0, start) + 1
        self.rules.rules += (Rule(name, level, start, end, line, pattern, constants, flag),)

    def _slot(self, statement: Statement) -> None:
        read_options(
            statement.body, self.slots[statement.subject.text], self.slots, self.rules.lists
        )

    def _keep(self, statement: Statement) -> None:
        if statement.subject or not statement.body.items():
            raise statement.whole.error("This is written like “keep: target, victim”.")
        self.rules.keep += ([each.known(self.slots, "slot") for each in statement.body.items()],)

    def _reports(self, statement: Statement) -> None:
        chosen = statement.body.chosen(("texts", "documents"), "After “reports:” comes")
        self.rules.per_document = chosen == "documents"
