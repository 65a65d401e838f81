"""The end of a round: the dice turn over one by one, then the verdict and who pays."""

from .page import RevealPage

__all__ = ["RevealPage"]
