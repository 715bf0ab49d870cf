"""What each view of the marking page shows. Its function, its route and its template have one name."""

from collections.abc import Callable

from generator.marking.marks import Marks
from generator.marking.page.forms import FormData
from generator.marking.page.views import classwide, pages, parts, people, screens
from generator.marking.page.views.shown import Elsewhere, Shown

VIEWS: dict[str, Callable[[Marks, FormData], Shown | Elsewhere]] = {
    view.__name__: view for module in (classwide, pages, parts, people, screens) for view in module.VIEWS
}
