"""The tables that can be exported."""

from wordglass.api.exports import Export

TABLES: dict[str, Export] = {}
