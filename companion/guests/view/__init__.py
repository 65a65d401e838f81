"""The guests' page as HTML: a document that never changes, and the parts that go into it."""

from .document import document, error_page
from .keys import moves_by_name
from .views import Colors, Views, stamp_of

__all__ = ["Colors", "Views", "document", "moves_by_name", "error_page", "stamp_of"]
