"""Marks for the box's build, which has little heap to spare."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


def not_on_the_box(definition: "T") -> "T":
    """For a function or class that only phones and tools use. The build leaves it out."""
    return definition


def seldom(definition: "T") -> "T":
    """For a function, method or class that a turn seldom needs. The box loads it anew for each use."""
    return definition
