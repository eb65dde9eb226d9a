"""A database column for large JSON values."""

from typing import Any

from django.db import models

from dagor.battles.packing import packed, unpacked


class PackedJSON(models.BinaryField):
    """Stored compressed. Given `bytes`, it takes them to have been packed already."""

    def from_db_value(self, value: bytes | str | None, *_: object) -> Any:
        return None if value is None else unpacked(value)

    def get_prep_value(self, value: Any) -> bytes | None:
        return value if value is None or isinstance(value, bytes) else packed(value)


def still_packed(column: str) -> Any:
    """Has `values_list` give such a column as it is stored."""
    return models.ExpressionWrapper(models.F(column), models.BinaryField())
