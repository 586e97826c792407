"""Settings that can come from anywhere: a control, a link, a file or the command line. Each declares its own check.

@dataclass(frozen=True)
class Gap(Parameters):
    share: Annotated[float, Range(N_("Width of the gap"), float, 0.01, 1)] = 1.0
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, NamedTuple, Protocol, Self, get_type_hints

from lab import limits
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import number, parse_numbers


class Check(Protocol):
    def validate(self, value: Any) -> Any:
        """The value as it is kept. It raises `Refusal` with a reason, or `TypeError` for what makes no sense."""


@dataclass(frozen=True)
class Range:
    label: str
    kind: type[int] | type[float]
    least: float
    most: float

    def validate(self, value: Any) -> Any:
        if isinstance(value, int | float) and self.least <= value <= self.most and self.kind(value) == value:
            return self.kind(value)
        message = (
            _("“{name}” takes whole numbers from {least} to {most}. It was not changed.")
            if self.kind is int
            else _("“{name}” takes numbers from {least} to {most}. It was not changed.")
        )
        raise Refusal(message.format(name=_(self.label), least=number(self.least), most=number(self.most)))


class OneOf:
    def __init__(self, options: Iterable[object]) -> None:
        self.options = list(options)

    def validate(self, value: Any) -> Any:
        if value not in self.options:
            raise TypeError
        return self.options[self.options.index(value)]


@dataclass(frozen=True)
class ListOf:
    """Also takes numbers as a person types them: "1, 3, 3"."""

    each: Check
    length: int | None = None

    def validate(self, value: Any) -> tuple[Any, ...]:
        entries = parse_numbers(value) if isinstance(value, str) else value
        if (
            not isinstance(entries, list | tuple)
            or len(entries) > limits.UPDATES
            or self.length not in (None, len(entries))
        ):
            raise TypeError
        return tuple(map(self.each.validate, entries))


class AnyText:
    def validate(self, value: Any) -> str:
        if not isinstance(value, str):
            raise TypeError
        if len(value) > limits.TEXT:
            raise Refusal(_("A text is limited to {most:,} characters.").format(most=limits.TEXT))
        return value.encode(errors="replace").decode()  # JSON can carry half of a surrogate pair.


@dataclass(frozen=True)
class OrNone:
    check: Check

    def validate(self, value: Any) -> Any:
        return None if value is None else self.check.validate(value)


class Upload(NamedTuple):
    """A file that the browser keeps."""

    hash: str
    name: str

    @classmethod
    def validate(cls, value: Any) -> "Upload":
        return cls(*ListOf(AnyText()).validate(value))


SEEDS = Range(N_("Seed"), int, 0, 2**32 - 1)
Seed = Annotated[int, SEEDS]
SplitSeed = Annotated[int, replace(SEEDS, label=N_("Seed of the split"))]
Switch = Annotated[bool, OneOf([False, True])]
RATES = Range(N_("Learning rate η"), float, 1e-6, 1e6)
Rate = Annotated[float, RATES]
Price = Annotated[float, Range(N_("Price of slack C"), float, 1e-6, 1e6)]
BUDGETS = Range(N_("Budget of updates"), int, 0, limits.UPDATES)
Budget = Annotated[int, BUDGETS]
HeldOut = Annotated[float, Range(N_("Share held out for testing"), float, 0, 0.9)]
PointNumber = Annotated[int, Range(N_("Point"), int, 1, limits.ROWS)]  # from 1, as on screen
PointNumbers = Annotated[tuple[int, ...], ListOf(Range(N_("Points to correct first"), int, 1, 10**6))]
OptionalText = Annotated[str | None, OrNone(AnyText())]
OptionalFile = Annotated[Upload | None, OrNone(Upload)]


@dataclass(frozen=True)
class Parameters:
    def with_settings(self, /, **values: object) -> Self:
        """A copy with these values, each of them checked."""
        checks = self.checks()
        return replace(self, **{name: check_setting(checks.get(name), name, value) for name, value in values.items()})

    def settings(self) -> dict[str, Any]:
        """Those that differ from their defaults."""
        return {name: value for name in self.checks() if (value := getattr(self, name)) != getattr(type(self), name)}

    @classmethod
    @cache
    def checks(cls) -> dict[str, Check]:
        hints = get_type_hints(cls, include_extras=True)
        return {name: hint.__metadata__[0] for name, hint in hints.items() if hasattr(hint, "__metadata__")}


def check_setting(check: Check | None, name: str, value: object) -> Any:
    """The value as it is kept. One that makes no sense is refused, and so is any for a setting with no check."""
    if check:
        with suppress(TypeError):
            return check.validate(value)
    raise invalid_setting(name, value)


def invalid_setting(name: str, value: object) -> Refusal:
    name, value = (AnyText().validate(str(part)[:40]) for part in (name, value))
    return Refusal(_("The setting “{name}” cannot be “{value}”.").format(name=name, value=value))
