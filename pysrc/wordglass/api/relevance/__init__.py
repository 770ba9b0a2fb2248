"""Operations on judging what was retrieved."""

OPERATIONS: dict[str, str] = {}
