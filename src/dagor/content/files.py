"""Reading a YAML or JSON file into a schema, with errors that name the file and the line."""

from __future__ import annotations

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

import yaml
from pydantic import BaseModel, ValidationError

from dagor.content.names import slug
from dagor.core.errors import BadInput

PACKS = Path(__file__).parent / "packs"
MOST_BYTES = 1_000_000
MOST_VALUES = 200_000
MOST_DEPTH = 40
MOST_LETTERS = 4 * MOST_BYTES
MOST_DIGITS = 100
_FENCE = re.compile(rb"(?m)^```\w{0,12}[ \t\r]{0,8}$")
"""As round a file that was copied from a chat."""
_TEXT = "tag:yaml.org,2002:str"
_ODD = re.compile(r":|^[-+]?0[\d_xb]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ESCAPE = re.compile(rb"\\\\|(\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2}))")

SchemaT = TypeVar("SchemaT", bound=BaseModel)
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Source:
    """Data, and where it came from."""

    name: str
    data: Any
    root: yaml.Node | None = None

    def parse(self, schema: type[SchemaT]) -> SchemaT:
        try:
            return schema.model_validate(self.data)
        except ValidationError as error:
            problems = [
                self.describe(problem["loc"], cause_of(problem)) for problem in error.errors()[:5]
            ]
            raise BadInput("\n".join(problems)) from None

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Add the file and the line of a place in it to any `BadInput` raised inside."""
        try:
            yield
        except BadInput as error:
            raise BadInput(self.describe(place, str(error))) from None

    def describe(self, place: Place, cause: str) -> str:
        where = self.name if self.root is None else f"{self.name}, line {_line(self.root, place)}"
        path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place)
        return f"{where} ({path.lstrip('.')}): {cause}" if path else f"{where}: {cause}"


def read(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            text = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    return loaded(text, str(path), vetted=PACKS in path.parents and ".." not in path.parts)


def loaded(text: bytes, name: str, vetted: bool = False) -> Source:
    """As `read`, for the content of a file that is called `name`.

    Dagor's own files are `vetted` by its tests, and not again at every start.
    """
    if len(text) > MOST_BYTES:
        raise BadInput(f"{name}: the file is larger than the limit of {MOST_BYTES:,} bytes.")
    text = _FENCE.sub(b"", text.removeprefix(BOM_UTF8))
    if text.lstrip().startswith((b"{", b"[")):
        text = _ESCAPE.sub(_as_yaml_escapes_it, text)
    try:
        if not vetted:
            _check_events(text)
        loader = yaml.CSafeLoader(text)
        root = loader.get_single_node()
        if root is None:
            raise BadInput(f"{name}: the file is empty.")
        if not vetted:
            _check_nodes(root)
        return Source(name, loader.construct_document(root), root)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cause = " ".join(filter(None, [error.context, error.problem]))
        raise BadInput(f"{name}{line}: {cause}.{_hint(text, error)}") from None
    except yaml.reader.ReaderError as error:
        cause = f"{error.reason}. Save it as UTF-8 text"
        raise BadInput(f"{name}, byte {error.position + 1}: {cause}.") from None
    except ValueError as error:
        raise BadInput(f"{name}: {error}.") from None


def _as_yaml_escapes_it(escape: re.Match[bytes]) -> bytes:
    """JSON writes an emoji as two halves, which is the one part of it that YAML does not read."""
    if escape[1] is None:
        return escape[0]
    return b"\\U%08x" % ord(json.loads(b'"%s"' % escape[1]))


def write_whole(path: Path, content: bytes) -> None:
    """Whatever happens meanwhile, the file holds either what it held or all of the content."""
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"Cannot save to {path}: it is not an ordinary file.")
        target = path.resolve()
        # On Windows a file from a temporary folder would stay closed to every other user.
        draft = target.with_name(f".dagor-{uuid4().hex}")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot save to {path}: {error.strerror}.") from None


def _hint(text: bytes, error: yaml.MarkedYAMLError) -> str:
    """Name the character at fault when it is one that cannot be seen, or was pasted by mistake."""
    number = error.problem_mark.line if error.problem_mark else 0
    lines = b"".join(text.splitlines()[max(number - 1, 0) : number + 1])
    hints = {
        b"\t": " There is a tab here: indent with spaces.",
        "\N{NO-BREAK SPACE}".encode(): " There is a no-break space here: use an ordinary one.",
    }
    return next((hint for characters, hint in hints.items() if characters in lines), "")


def _check_events(text: bytes) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        if getattr(event, "tag", None) not in (None, _TEXT):
            raise _refusal("text that begins with ! needs quotation marks", event.start_mark)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            raise _refusal(f"nested more than {MOST_DEPTH} deep", event.start_mark)


def _check_nodes(root: yaml.Node) -> None:
    """Refuse a key given twice, of which YAML would keep one, and aliases that expand hugely."""
    waiting, seen, letters = [root], 0, 0
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            keys = set()
            for key, value in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise _refusal("a key must be a plain word", key.start_mark)
                if slug(key.value) in keys:
                    raise _refusal(f"{key.value!r} is given twice", key.start_mark)
                keys.add(slug(key.value))
                waiting.append(value)
                letters += _letters_of(key)
        else:
            letters += _letters_of(node)
        if letters > MOST_LETTERS:
            raise _refusal(f"its aliases expand to over {MOST_LETTERS:,} letters", node.start_mark)
        seen += 1
        if seen + len(waiting) > MOST_VALUES:
            raise _refusal(f"the file holds more than {MOST_VALUES:,} values", node.start_mark)


def control_in(data: object) -> str:
    """The first character in any of its texts that no database, SVG or file could be given."""
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return next(filter(None, map(control_in, data)), "")
    unseen = _CONTROL.search(data) if isinstance(data, str) else None
    return f"U+{ord(unseen[0]):04X}" if unseen else ""


def _letters_of(scalar: yaml.Node) -> int:
    """Count them, once the value is made to mean what its writer would expect."""
    if unseen := control_in(scalar.value):
        raise _refusal(f"this holds the control character {unseen}", scalar.start_mark)
    kind = scalar.tag.rpartition(":")[2]
    if kind in ("int", "float") and len(scalar.value) > MOST_DIGITS:
        raise _refusal(f"a number may have {MOST_DIGITS} digits", scalar.start_mark)
    # YAML would make a date of 2020-01-01, 90 of 1:30, and 8 of 010.
    if kind in ("timestamp", "value") or (kind in ("int", "float") and _ODD.search(scalar.value)):
        scalar.tag = _TEXT
    return len(scalar.value)


def _refusal(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _line(node: yaml.Node, place: Place) -> int:
    line = node.start_mark.line
    for part in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if slug(key.value) == slug(str(part)):
                    node, line = value, key.start_mark.line
                    break
    return int(line) + 1


def cause_of(problem: Any) -> str:
    plain = {
        "missing": "this is needed, but missing.",
        "extra_forbidden": "no such key belongs here.",
        "model_type": "this should be a set of keys and values.",
    }
    if problem["type"] in plain:
        return plain[problem["type"]]
    given = problem["input"]
    shown = f", not {repr(given)[:60]}" if isinstance(given, str | int | float) else ""
    return f"{problem['msg'].removeprefix('Value error, ')}{shown}."
