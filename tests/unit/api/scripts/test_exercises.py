SHEET = {"seed": "week 3", "student": "A. Student"}


def test_the_questions_are_shown_without_their_answers(screen, listings):
    sheet, [data, asked] = screen(listings, "teaching.sheet", **SHEET)
    assert list(data.rows()) == [
        (each.title, datum.label, datum.text) for each in sheet.questions for datum in each.data
    ]
    assert list(asked.rows()) == [
        (each.title, step.name)
        for each in sheet.questions
        for step in each.steps
        if step.at is not None
    ]


def test_a_solution(same_working, listings):
    same_working(listings, "teaching.solution", question=1, **SHEET)
