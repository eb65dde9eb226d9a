"""Queries that every action makes, which Django would take longer to write than to run.

This reaches into Django's compiler, so try it again before allowing a later release of Django.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.sql import InsertQuery, UpdateQuery

RowT = TypeVar("RowT")


@dataclass(frozen=True)
class _Blank:
    name: str


def given(name: str) -> Any:
    """Stands in a prepared query for the text or whole number that each call gives as `name`."""
    return RawSQL("%s", [_Blank(name)])


class Prepared(Generic[RowT]):
    """A query whose SQL is written on its first use. Its values are still sent apart from that."""

    def __init__(self, query: Callable[[], QuerySet[Any, RowT]]) -> None:
        self._query = query

    @cached_property
    def _written(self) -> tuple[Any, Any, str, tuple[object, ...]]:
        rows = self._query()
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        vars(compiler)["get_converters"] = lambda _: converters
        return rows, compiler, sql, tuple(values)

    def __call__(self, **filled: str | int) -> list[RowT]:
        rows, compiler, sql, blanks = self._written
        values = _filled_in(blanks, filled)
        # Copies, since each thread has its own connection.
        compiler, query = _copy(compiler), _copy(rows.query)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, values)
        query.get_compiler = lambda *_, **__: compiler
        asked: Any = QuerySet(rows.model, query)
        asked._fields = rows._fields
        return list(rows._iterable_class(asked))


class PreparedUpdate:
    """The same for changing some rows. SQL is written once for each set of fields."""

    def __init__(self, query: Callable[[], QuerySet[Any]]) -> None:
        self._query = query
        self._written: dict[tuple[str, ...], tuple[list[Any], str, tuple[object, ...]]] = {}

    def __call__(self, changes: dict[str, Any], **filled: str | int) -> int:
        """How many rows it found."""
        names, connection = tuple(changes), connections[DEFAULT_DB_ALIAS]
        if names not in self._written:
            query: Any = self._query().query.chain(UpdateQuery)
            query.add_update_values({name: given(f"new {name}") for name in names})
            fields = [query.get_meta().get_field(name) for name in names]
            sql, blanks = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
            self._written[names] = fields, sql, blanks
        fields, sql, blanks = self._written[names]
        for field, (name, value) in zip(fields, changes.items(), strict=True):
            filled[f"new {name}"] = field.get_db_prep_save(value, connection)
        with connection.cursor() as cursor:
            cursor.execute(sql, _filled_in(blanks, filled))
            return int(cursor.rowcount)


class PreparedInsert:
    """The same for adding a row, which is not told its new id."""

    def __init__(self, model: type[Model]) -> None:
        self._model = model
        self._fields: list[Any] = [each for each in model._meta.fields if not each.primary_key]
        self._sql = ""

    def __call__(self, row: Model) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        if not self._sql:
            query: Any = InsertQuery(self._model)
            query.insert_values(self._fields, [row])
            [(self._sql, _)] = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        values = [
            field.get_db_prep_save(getattr(row, field.attname), connection)
            for field in self._fields
        ]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, values)


def _filled_in(values: Iterable[object], filled: dict[str, Any]) -> list[Any]:
    return [filled[each.name] if isinstance(each, _Blank) else each for each in values]


def _copy(thing: object) -> Any:
    twin = object.__new__(type(thing))
    vars(twin).update(vars(thing))
    return twin
