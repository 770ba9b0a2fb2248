"""Operations on patterns and concordances."""

OPERATIONS: dict[str, str] = {}
