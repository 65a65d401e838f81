"""The guests' page as HTML: a document that never changes, and the parts that go into it."""

from .document import document, signpost
from .keys import moves_by_name
from .views import Colors, Views, stamp_of

__all__ = ["Colors", "Views", "document", "moves_by_name", "signpost", "stamp_of"]
