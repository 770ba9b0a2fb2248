"""Operations on the Python that reproduces a view."""

OPERATIONS: dict[str, str] = {}
