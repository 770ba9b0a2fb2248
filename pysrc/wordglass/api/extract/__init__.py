"""Operations on names and templates."""

OPERATIONS = {
    "extract.names": "names.text",
    "extract.name": "names.working",
    "extract.name_list": "names.listed",
    "extract.name_marks": "names.marks",
}
