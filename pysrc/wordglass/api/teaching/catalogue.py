"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.api.teaching.exercises import MOST_QUESTIONS, USUAL_QUESTIONS
from wordglass.api.teaching.topics import GROUPS, TOPICS

CATALOGUE = Catalogue(
    menus={"questions": TOPICS, "questionGroups": GROUPS},
    facts={"usualQuestions": USUAL_QUESTIONS, "mostQuestions": MOST_QUESTIONS},
    questions={"teaching.sheet": {}},
)
