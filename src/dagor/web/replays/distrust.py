"""Working on a file's contents, which can be well formed and still contradict each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404

from dagor.core.errors import BadInput
from dagor.web.counsel import Busy


@contextmanager
def distrusted(part: str, whole: str = "battle") -> Iterator[None]:
    try:
        yield
    except (BadInput, Busy, Http404):
        raise
    except Exception as error:
        raise BadInput(
            f"{part} does not fit the rest of the {whole}. The file may have been edited."
        ) from error
