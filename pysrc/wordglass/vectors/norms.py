"""The size of a document's vector, for every document at once or as the working of one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Floats, Ints
from wordglass.working import Formula, Step, breakdown


@dataclass(frozen=True)
class Norm:
    """`finish` of the sum of `addend` over a vector's entries. `name` says what that is."""

    name: str
    addend: Formula
    finish: Formula | None = None

    def __call__(self, values: Floats, documents: Ints, count: int) -> Floats:
        totals = np.bincount(documents, self.addend(x=values), count).astype(np.float64)
        return self.finish(total=totals) if self.finish else totals

    def step(
        self, of: str, symbol: str, entry: str, values: Floats, term: Callable[[int], str]
    ) -> Step:
        """Show the norm of one vector, which is called `of`, and whose entries are `entry`."""
        addends, addend = self.addend(x=values), self.addend.written(x=entry)
        table = breakdown("Term", term, {entry: values, addend: addends})
        total = rf"\sum {addend}"
        if self.finish is None:
            return Step(f"{self.name} {of}", symbol, addends.sum(), total, breakdown=table)
        summed = Step(f"{self.addend.label} {of}", total, addends.sum(), breakdown=table)
        return self.finish.step(f"{self.name} {of}", symbol, total=summed)


SUM = Norm("Sum of the entries of", Formula("", lambda x: x, "$x"))
LENGTH = Norm(
    "Length of the vector of",
    Formula("Sum of the squares in", lambda x: x**2, "$x^2"),
    Formula("", lambda total: np.sqrt(total), r"\sqrt$total"),
)
