"""Operations on collocations."""

OPERATIONS: dict[str, str] = {}
