"""What an area of the API tells the page at build time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Catalogue:
    menus: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Tables of variants, whose rows are labels or have one."""
    facts: Mapping[str, object] = field(default_factory=dict)
    """Anything else that the page needs before Python is live."""
    views: Mapping[str, object] = field(default_factory=dict)
    """A view's settings in the opening example, where they differ from its defaults."""
    questions: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """What the page then asks of Python, by operation. The answers are its preview."""
