"""English."""

from ..language import Language
from . import words
from .cues import CUES
from .mentions import find_mentions, gender_of_name
from .naming import fit_name
from .phrases import unnamed
from .pronouns import person_of
from .salience import weights

ENGLISH = Language(
    CUES, words.NOUNS, words.PREDICATES, gender_of_name, person_of, fit_name, unnamed, weights, find_mentions
)
