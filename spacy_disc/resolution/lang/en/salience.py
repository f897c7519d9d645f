"""The English ranker's weights. They are round numbers, not learned: we may ship no English training data."""


def _steps(name: str, *weights: float) -> dict[str, float]:
    return {f"{name}={step}": weight for step, weight in enumerate(weights)}


_WEIGHTS = {
    "null": 2.5,
    "null they": -0.75,
    # What is near and early in centering's order comes first. People stay in mind for longer than things.
    **_steps("rank", 0.75, 0.5, 0.25),
    **_steps("recency", 0.5, 0.25),
    **_steps("distance", 1.0, 0.75, 0.25, 0, -0.25, -0.5, -1.0, -1.5),
    **_steps("what distance", 0.25, 0.25, 0, 0, -0.25, -0.5, -0.5, -0.5),
    "role=subject": 0.75,
    "role=object": 0.5,
    "role=predicative": 0.25,
    "role=other": -0.25,
    "who role=subject": 0.25,
    "who role=possessor": 0.5,
    "kind=name": 0.5,
    "kind=noun": 0.25,
    "depth=2": -0.25,
    # Talk goes on about the same thing.
    **_steps("mentions", 0, 0, 0.25, 0.5, 0.5),
    **_steps("named", 0, 0, 0, 0, 0, -0.5, -0.75, -1.25),
    "same pronoun=True": 0.75,
    "same pronoun=False": -0.75,
    "it after this": 1.5,
    "it after that": 1.0,
    "they after these": 1.5,
    "they after those": 1.5,
    "same predicate": 1.0,
    "same role": 0.25,
    "same speaker=True": 0.25,
    "subject at 0 for possessor": 1.0,
    "object at 0 for object": 0.5,
    # What a speaker points at is about to be talked of. Settings and figures of speech are not.
    **{
        f"{pronoun} article={article}": 1.0
        for pronoun in ("what", "any")
        for article in ("this", "that", "these", "those")
    },
    **{f"what preposition={word}": -0.5 for word in ("in", "at", "on", "from", "for", "by", "into", "as")},
    "what article=bare": -0.25,
    "shell": -1.5,
    "dislocated": 1.0,
    "it type=time": -1.5,
    "it type=abstract": -0.5,
    "it type=name": -0.5,
    "it type=thing": 0.5,
    "it type=food": 0.5,
    "it type=vehicle": 0.5,
    "they type=person": 0.5,
    "they type=time": -2.0,
    "they number=singular": -1.0,
    "they number=None": -0.5,
    **{f"{pronoun} type=person": 1.0 for pronoun in ("he", "she")},
    **{f"{pronoun} type=": -2.0 for pronoun in ("he", "she")},
    "he gender=male": 1.0,
    "she gender=female": 1.0,
    "kind=speaker": -2.0,
    "kind=participant": -1.5,
}


def weights() -> dict[str, float]:
    """The weight of each feature that `features.describe_options` names. Any other weighs nothing."""
    return _WEIGHTS
