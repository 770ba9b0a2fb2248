"""Operations on spelling and synonyms."""

OPERATIONS: dict[str, str] = {}
