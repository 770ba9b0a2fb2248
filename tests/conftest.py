import pytest
from hypothesis import settings

from wordglass import Corpus

# The same examples on every run, and no failure because the machine was busy.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture
def listings():
    return Corpus.from_text(
        "a two bedroom apartment with washer and dryer\n"
        "a two bedroom house with a washer hookup\n"
        "a three bedroom house with a fireplace"
    )
