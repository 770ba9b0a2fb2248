"""`He` and `she` stand for the last name, and `they` for the last plural."""

from wordglass.extraction.english import HE_OR_SHE, PRONOUNS, THEY, is_plural
from wordglass.extraction.grammar.phrases import Phrases


class Pronouns:
    """Is shown sentences from last to first, so that only those need be read that it asks for.

    Each pronoun waits, with the number of its sentence, until what it stands for comes up.
    """

    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self.reach: dict[int, int] = {}
        """For a sentence with pronouns, the earliest sentence that they depend on."""
        self._for_name: list[tuple[int, int]] = []
        self._for_plural: list[tuple[int, int]] = []

    @property
    def are_waiting(self) -> bool:
        return bool(self._for_name or self._for_plural)

    def ask_for(self, *, has_name: bool) -> bool:
        """Say whether a sentence could settle any that wait."""
        return bool(self._for_plural or (has_name and self._for_name))

    def read(self, sentence: int, chains: list[range], *, has_own: bool) -> None:
        """Settle those that wait. With `has_own`, add the sentence's own pronouns to them."""
        phrases = self.phrases
        for chain in reversed(chains) if has_own or self.are_waiting else ():
            words = list(map(phrases.word, chain))
            has_pronoun = not PRONOUNS.isdisjoint(words)
            # `Dozens of them` is no new plural.
            if self._for_plural and is_plural(words[0]) and not has_pronoun:
                self._settle(self._for_plural, sentence, chain[0])
            if not (self._for_name or has_pronoun):
                continue
            names = [g for g in chain if phrases.is_name(g) and phrases.word(g) not in PRONOUNS]
            if names:
                self._settle(self._for_name, sentence, names[-1])
            for group, word in zip(chain, words, strict=True) if has_own and has_pronoun else ():
                if word in THEY:
                    self._for_plural.append((sentence, group))
                # In `Smith and he`, he is someone else.
                elif word in HE_OR_SHE and not (names and names[0] < group):
                    self._for_name.append((sentence, group))

    def give_up(self, sentence: int) -> None:
        """Nothing before this sentence counts."""
        self._settle(self._for_name, sentence, None)
        self._settle(self._for_plural, sentence, None)

    def _settle(self, waiting: list[tuple[int, int]], sentence: int, meant: int | None) -> None:
        for own, group in waiting:
            self.reach[own] = sentence
            if meant is not None:
                self.phrases.antecedents[group] = meant
        waiting.clear()
