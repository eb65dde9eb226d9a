"""A study in progress. It can be stopped between any two batches, kept, and taken up again."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from itertools import takewhile

from dagor.battles.crews import Crew, hired
from dagor.battles.match import Match
from dagor.lab.balancing import Balance, balance
from dagor.lab.briefs import Brief, Variant
from dagor.lab.casts import cast_of
from dagor.lab.changes import changed
from dagor.lab.findings import Findings
from dagor.lab.notebook import Notebook, Stage, Wanted
from dagor.lab.results import Result, Series
from dagor.lab.trials import Batch, Take, Trial, fight_all

_SECONDS_A_BATCH = 0.25
_LABELS = {"study": [""], "compare": ["A", "B"], "balance": ["Before", "After"]}


class Study:
    def __init__(self, brief: Brief, notebook: Notebook | None = None) -> None:
        self.brief = brief
        self.notebook = notebook or Notebook()
        self._early: dict[tuple[str, int], Findings] = {}
        """Batches that have come back before an earlier one."""
        self._wanted: Wanted | None = None
        self._balance: Balance | None = None
        self._trials: list[Trial] = []
        self._think()

    @property
    def done(self) -> bool:
        return self._wanted is None

    @property
    def fought(self) -> int:
        return sum(page.games for page in self.notebook.pages.values())

    @property
    def cpu_seconds(self) -> float:
        return sum(page.cpu_seconds for page in self.notebook.pages.values())

    def progress(self) -> tuple[float, str]:
        """The share that is done, and what it is doing."""
        if (wanted := self._wanted) is None:
            return 1.0, "Done"
        games = sum(self.notebook.page(trial).games for trial in wanted.trials)
        stage, part = wanted.stage, min(games / wanted.games / len(wanted.trials), 1)
        return stage.begins + part * (stage.ends - stage.begins), stage.doing

    def advance(
        self,
        crew: Crew,
        go_on: Callable[[], bool] = lambda: True,
        watch: Callable[[], None] | None = None,
    ) -> Iterator[None]:
        """Fight until it is done or may not `go_on`, yielding after each batch."""
        while self._wanted is not None and go_on():
            batches = takewhile(lambda _: go_on(), self._batches(self._wanted, crew.size))
            for answers in crew.finish(fight_all, batches, watch):
                for answer in answers:
                    self._enter(*answer)
                yield
            self._early.clear()
            self._think()

    def result(self) -> Result | None:
        """As far as it has got. None until there is something to tell."""
        pages = [self.notebook.page(trial) for trial in self._trials]
        if len({page.games for page in pages}) != 1 or not pages[0].games:
            return None
        labels = _LABELS[self.brief.kind if len(pages) > 1 else "study"]
        series = [
            Series(label=label, variant=it, seed=trial.seed, cast=cast_of(it.scenario), found=page)
            for label, trial, page in zip(labels, self._trials, pages, strict=True)
            for it in [self._variant(trial)]
        ]
        return Result(
            kind=self.brief.kind,
            series=series,
            balance=self._balance,
            fought=self.fought,
            cpu_seconds=self.cpu_seconds,
        )

    def _variant(self, trial: Trial) -> Variant:
        variant = self.brief.variants[trial.variant]
        if not trial.change:
            return variant
        document = json.dumps(changed(variant.document, trial.change))
        return Variant(document=document, bots=variant.bots)

    def _think(self) -> None:
        brief, self._wanted = self.brief, None
        self._trials = [Trial(at, brief.seed) for at in range(len(brief.variants))]
        try:
            if brief.kind == "balance":
                self._balance, self._trials = balance(brief, self.notebook)
            else:
                self.notebook.require(self._trials, brief.games, Stage("Fighting"))
        except Wanted as wanted:
            self._wanted = wanted.with_traceback(None)

    def _batches(self, wanted: Wanted, workers: int) -> Iterator[list[Batch]]:
        """Each has the same games of every trial, so that a comparison never has half a pair."""
        first = min(self.notebook.page(trial).games for trial in wanted.trials)
        share = -(-(wanted.games - first) // workers)
        while first < wanted.games:
            pace = self.fought / max(self.cpu_seconds, 1e-3) / len(wanted.trials)
            size = max(1, min(round(pace * _SECONDS_A_BATCH), share, wanted.games - first))
            games = range(first, first + size)
            yield [Batch(self.brief.variants[t.variant], t, games) for t in wanted.trials]
            first += size

    def _enter(self, key: str, first: int, found: Findings) -> None:
        page = self.notebook.pages.setdefault(key, Findings())
        self._early[key, first] = found
        while (key, page.games) in self._early:
            page.add(self._early.pop((key, page.games)))


def takes_of(result: Result) -> list[Take]:
    """The highlights, to be filmed."""
    return [
        Take(take_key(at, each.game), series.variant, series.seed, each.game)
        for at, series in enumerate(result.series)
        for each in series.highlights()
    ]


def take_key(series: int, game: int) -> str:
    return f"{'ab'[series]}{game + 1}"


def conduct(
    brief: Brief,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> Result:
    """Carry a study out. The result never depends on the `workers`, or on the cluster.

    They are as for `simulate`. `progress` is called now and then with the share that is done.
    """
    study, first = Study(brief), brief.variants[0]
    pace = Match(first.scenario, first.bots, brief.seed).games_a_second
    with hired(workers, scheduler, brief.games_in_all, pace) as crew:
        for _ in study.advance(crew):
            if progress is not None:
                progress(study.progress()[0])
    result = study.result()
    assert result is not None
    return result
