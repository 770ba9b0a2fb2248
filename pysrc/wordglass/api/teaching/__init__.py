"""Operations on exercises and diagnosing answers."""

OPERATIONS = {
    "teaching.diagnose": "diagnosing.diagnose_answer",
    "teaching.source": "diagnosing.source",
    "teaching.sheet": "sheets.sheet",
    "teaching.solution": "sheets.solution",
    "teaching.print": "sheets.printed",
    "teaching.resume": "sheets.resume",
    "teaching.mark": "marking.mark",
}
