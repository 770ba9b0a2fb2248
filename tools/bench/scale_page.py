"""Every operation in the page, at every size and in awkward shapes."""

from collections.abc import Iterator
from pathlib import Path

from tools.bench._memory import peak_memory
from tools.bench._page import timed_lab
from tools.bench._shapes import OPENING, Shape, Timing, Timings, table
from tools.bench.figures import milliseconds
from tools.driver import Lab
from tools.workload import on_the_corpus
from wordglass.languages import language_of

PATIENCE_MS = 600_000
TIMED_CALL = """async (lab, [operation, parameters]) => {
  const start = performance.now();
  try {
    await lab.call(operation, parameters);
    return performance.now() - start;
  } catch (error) {
    // A refusal is an answer, and a crash or a time-out is not.
    if (error.name === "InputError") return null;
    throw new Error(`${operation}: ${error.message}`);
  }
}"""


def measure() -> Iterator[str]:
    yield table(timings)


def _timed(lab: Lab, operation: str, parameters: object) -> Timing | None:
    taken = lab.root.evaluate(TIMED_CALL, [operation, parameters], timeout=PATIENCE_MS)
    return None if taken is None else Timing(taken)


def timings(shape: Shape, path: Path) -> Timings:
    """Each job begins after a key press, when Python has read the edit and done nothing else."""
    jobs = on_the_corpus(OPENING).values()
    with timed_lab() as (page, lab), peak_memory() as peak:
        # This view asks nothing about the documents, so no job finds its work done.
        lab.show("Python")
        lab.choose("Language", language_of(shape.lang).name)
        # These first calls load the parts.
        for job in jobs:
            for question in job.items():
                _timed(lab, *question)

        def load() -> None:
            lab.root.get_by_label("Files", exact=True).set_input_files(path)
            counted = lab.root.locator(".reading > summary", has_text=f"{shape.documents:,} doc")
            counted.wait_for(timeout=PATIENCE_MS)

        loading = milliseconds(load)
        if shape.documents > 1:
            lab.root.get_by_role("list", name="Texts").get_by_role("button").first.click()
        lab.editor.press("ControlOrMeta+End")
        for job in jobs:
            page.keyboard.press("x")
            laps = page.evaluate("laps()")
            for operation, parameters in job.items():
                yield operation, _timed(lab, operation, parameters)
    yield "reading an edit", Timing(laps["updates"][-1])
    yield "loading the file", Timing(loading, peak.result())
