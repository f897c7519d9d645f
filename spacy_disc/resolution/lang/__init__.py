"""What the resolver knows of each language."""

from .en import ENGLISH
from .zh import CHINESE

LANGUAGES = {"en": ENGLISH, "zh": CHINESE}
