"""What a user can tell the readers. The command's flags and `read`'s arguments both end here."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...conversation.errors import InputError

DATE_ORDERS = ("dmy", "mdy", "ymd")
COLUMN_ROLES = ("text", "speaker", "time", "id", "reply_to", "conversation")


@dataclass(frozen=True)
class Options:
    """The arguments of `read`, which describes them. A bad value is an InputError."""

    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str | int] = field(default_factory=dict)
    speakers: Mapping[str, str] = field(default_factory=dict)
    split_gap: float | None = None
    date_order: str | None = None

    def __post_init__(self) -> None:
        if unknown := set(self.columns) - set(COLUMN_ROLES):
            raise InputError(f'a column is one of {", ".join(COLUMN_ROLES)}, not "{min(unknown)}"')
        if self.split_gap is not None and not self.split_gap > 0:
            raise InputError(f"the gap to split at is a positive number of minutes, not {self.split_gap}")
        if self.date_order not in (None, *DATE_ORDERS):
            raise InputError(f'the date order is one of {", ".join(DATE_ORDERS)}, not "{self.date_order}"')
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise InputError(f'"{self.encoding}" is not a text encoding') from None
