"""Operations on exercises and diagnosing answers."""

OPERATIONS: dict[str, str] = {}
