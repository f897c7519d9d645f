"""English words that mark acts and segments."""

import re

from ..language import Cues

_ACKNOWLEDGEMENT = (
    r"yes|yeah|yea|yep|yup|no|nope|nah|ok|okay|o?kay|right|righto|rightee-ho|alright|all right|sure|fine|"
    r"good|great|cool|exactly|correct|true|indeed|absolutely|definitely|of course|i see|i know|got it|gotcha|"
    r"that's (?:right|it|fine|true|correct)|thanks|thank you|oh|ah|aha|aye|wow|really|"
    r"my (?:goodness|god|gosh)|uh-? ?huh|mm-?hmm|mhm|m+-?hm+|mm+|unhunh|hunh|hi|hey|hello|bye|whoa|cause|cuz"
)
_AUXILIARY = r"(?:do|does|did|is|are|was|were|have|has|can|could|will|would|shall|should|am)(?:n't)?"
_SUBJECT = r"(?:i|you|we|he|she|it|they|there|that|this|the|your)\b"
_OPENING = r"^(?:(?:so|and|but|well|now|then|oh|okay|right|um|uh|ehm|erm) ){0,4}"

CUES = Cues(
    filler=re.compile(r"(?<![\w-])(?:u+m+|u+h+(?! huh)|e+r+m*|e+h+m*|hm+|well|now|\w+-)(?![\w'-]) ?"),
    not_understood=re.compile(
        r"(?:sorry|pardon(?: me)?|what|huh|come again|say (?:that )?again|i didn't (?:get|catch|hear) that|"
        r"just a (?:second|sec|minute|moment)|(?:hold|hang) on|wait|a|the|and|so|but|i|it's)"
    ),
    acknowledgement=re.compile(rf"^(?:(?:{_ACKNOWLEDGEMENT})(?: |$))+"),
    reply=re.compile(r"(?:yes|yeah|yep|no|nope|uh-huh|mm-?hmm|exactly|sure|oh)\b"),
    question=re.compile(
        rf"{_OPENING}(?:{_AUXILIARY} {_SUBJECT}|(?:where|what|who|which|why|how)(?:abouts|'s|'re| about"
        rf"|(?: \w+)? {_AUXILIARY})\b|when {_AUXILIARY}\b|you(?:'ve)? got\b)"
    ),
    shift=re.compile(r"(?:(?:okay|ok|right|alright) )?(?:so|now|anyway|next)\b"),
    aside=re.compile(r"(?:oh |and )?(?:by the way|btw|incidentally|speaking of|that reminds me|off topic)\b"),
    resumption=re.compile(r"(?:so |but |okay )?(?:anyways?|anyhow|back to|as i was saying|where were we)\b"),
)
