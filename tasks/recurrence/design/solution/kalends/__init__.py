"""Recurrence, calendar arithmetic, date parsing and time zones."""

from kalends.arithmetic import Span, between, easter, pin, seek, shift
from kalends.parsing import parse
from kalends.rules import Rule
from kalends.schedules import Schedule
from kalends.zones import Zone

__all__ = [
    "Rule",
    "Schedule",
    "Span",
    "Zone",
    "between",
    "easter",
    "parse",
    "pin",
    "seek",
    "shift",
]
