"""Finds the models near a point or a line without looking at the rest."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dagor.core.actions import NOBODY
from dagor.core.sieve import WORD, Sieve, Window, bit_of, lowest
from dagor.games.sbg.model import Model


@final
@mypyc_attr(acyclic=True)
class Crowd:
    """The models that take up ground. They are always found in id order."""

    def __init__(self, width: float, depth: float, sides: int, models: list[Model]) -> None:
        self._models = vec[Model](models)
        self.sieve = Sieve(width, depth, len(models))
        self.words = self.sieve.words
        self._sides: i64 = sides
        self._others = vec[i64]([0] * ((self._sides + 1) * self.words))
        """Everyone, and then for each side its enemies."""

    def add(self, model: Model) -> None:
        self.move(model, model.x, model.y)
        for row in range(self._sides + 1):
            if row != model.side + 1:
                self._others[row * self.words + model.id // WORD] |= bit_of(model.id)

    def remove(self, model: Model) -> None:
        for row in range(self._sides + 1):
            self._others[row * self.words + model.id // WORD] &= ~bit_of(model.id)

    def move(self, model: Model, x: float, y: float) -> None:
        model.x, model.y = x, y
        self.sieve.put(model.id, self.sieve.window(x, y, model.radius, model.radius))

    def sift(self, window: Window, word: i64, but_side: i64 = NOBODY) -> i64:
        """At least those with some of their base in a window, as `Sieve.sift` gives them."""
        wanted = self._others[(but_side + 1) * self.words + word]
        if wanted:
            wanted &= self.sieve.sift(window, word)
        return wanted

    def first(self, word: i64, bits: i64) -> Model:
        return self._models[lowest(word, bits)]

    def around(self, x: float, y: float, reach: float, but_side: i64 = NOBODY) -> list[Model]:
        """The models whose bases come within `reach` of a point."""
        found = []
        window = self.sieve.window(x, y, reach, reach)
        for word in range(self.words):
            bits = self.sift(window, word, but_side)
            while bits:
                model = self.first(word, bits)
                bits &= bits - 1
                if model.reaches(x, y, reach):
                    found.append(model)
        return found

    def any_around(
        self, x: float, y: float, reach: float, but_side: i64, but: Model
    ) -> Model | None:
        """The first of `around`, leaving out one model."""
        window = self.sieve.window(x, y, reach, reach)
        for word in range(self.words):
            bits = self.sift(window, word, but_side)
            while bits:
                model = self.first(word, bits)
                bits &= bits - 1
                if model.reaches(x, y, reach) and model is not but:
                    return model
        return None

    def along(
        self, x: float, y: float, ux: float, uy: float, run: float, reach: float
    ) -> list[Model]:
        """At least the models ahead of a line's start whose bases come within `reach` of it."""
        found = []
        window = self.sieve.window_along(x, y, ux, uy, run, reach)
        for word in range(self.words):
            bits = self.sift(window, word)
            while bits:
                model = self.first(word, bits)
                bits &= bits - 1
                dx, dy, limit = model.x - x, model.y - y, reach + model.radius
                if abs(dx * uy - dy * ux) <= limit and 0.0 < dx * ux + dy * uy <= run + limit:
                    found.append(model)
        return found


def insert_in_order(models: list[Model], model: Model) -> None:
    index = len(models)
    while index > 0 and models[index - 1].id > model.id:
        index -= 1
    models.insert(index, model)


def discard(models: list[Model], model: Model) -> None:
    index = len(models) - 1
    while models[index] is not model:
        index -= 1
    models.pop(index)
