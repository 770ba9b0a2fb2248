"""Operations on frequency lists and keywords."""

OPERATIONS: dict[str, str] = {}
