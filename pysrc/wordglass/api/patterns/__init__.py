"""Operations on patterns and concordances."""

OPERATIONS = {
    "patterns": "search.summary",
    "patterns.prepare": "search.prepare",
    "patterns.working": "search.working",
    "patterns.captures": "search.captures",
    "patterns.lines": "concordance.lines",
    "patterns.tree": "concordance.tree",
    "patterns.mark": "marks.mark",
    "patterns.judge": "marks.judge",
    "patterns.propose": "marks.propose",
    "patterns.overlay": "marks.overlay",
}
