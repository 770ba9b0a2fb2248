"""Operations on names and templates."""

OPERATIONS: dict[str, str] = {}
