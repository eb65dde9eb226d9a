"""Copying every row from one database to another, which may be of the other kind."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.models import BinaryField, ExpressionWrapper, F, Model

SOURCE = "source"
"""The alias of the database that is read. The default one is written."""
_BATCH = 200


def empty(models: Sequence[type[Model]]) -> None:
    connection.check_constraints()
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))


def copy(models: Sequence[type[Model]]) -> None:
    """In place of what the tables hold. Call it in a transaction, which defers their references."""
    empty(models)
    quoted = connection.ops.quote_name
    with connection.cursor() as cursor:
        for model in models:
            columns = [quoted(str(field.column)) for field in model._meta.local_concrete_fields]
            # Saving through the model would stamp rows with the present time.
            insert = (
                f"INSERT INTO {quoted(model._meta.db_table)} ({', '.join(columns)}) "
                f"VALUES ({', '.join(['%s'] * len(columns))})"
            )
            rows = _rows(model)
            while batch := list(islice(rows, _BATCH)):
                cursor.executemany(insert, batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models)):
            cursor.execute(statement)


def _rows(model: type[Model]) -> Iterator[list[Any]]:
    """What is stored compressed is never unpacked."""
    fields = model._meta.local_concrete_fields
    asked = [
        ExpressionWrapper(F(field.attname), BinaryField())
        if isinstance(field, BinaryField)
        else field.attname
        for field in fields
    ]
    rows = model._base_manager.using(SOURCE).order_by("pk").values_list(*asked)
    for row in rows.iterator(_BATCH):
        yield [
            value if isinstance(field, BinaryField) else field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
