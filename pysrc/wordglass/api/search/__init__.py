"""Operations on search."""

OPERATIONS: dict[str, str] = {}
