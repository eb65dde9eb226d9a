"""Hypothesis strategies that damage real files, and a harness that gathers what they break."""

import json
import os
import re
import traceback
from collections import defaultdict
from copy import deepcopy
from time import process_time

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

SEED = int(os.environ.get("DAGOR_FUZZ_SEED", "1"))
HANG = 30
"""Processor seconds, which is a hundred times what a sample takes."""
NUMBERS = [0, 1, -1, 2, 3, 7, 12, 40, 99, 120, 200, 601, 2**31, 2**63, 10**30, 0.5, 1e-9, 1e308]
TEXTS = [
    *("", " ", "-", "0", "-1", "1e9", "²", "٣", "none", "a" * 81, "9" * 5000, "'", "{0}%s", "../x"),
    *("<b>&", "a\nb", "a\0b", "a\x1bb", "\uffff", "\ud800", "İß", "🐉", "指輪"),
]
SHAPES = [None, True, False, [], {}, [[]], [None], [{}], [0, 0], ["", ""], {"": None}]
YAML = [
    *(".nan", ".inf", "2020-02-30", "2020-01-01", "!!binary aGk=", "!!set {a}", "{1: 2}", "*a"),
    *("!!int x", "!!bool x", "!!float ''", "!!timestamp x", "!!omap [a: 1]", "&a [*a]", "=", "0x_"),
    *("{<<: 1}", "{null: 1}", "1:30", "9" * 5000, "0x" + "f" * 5000),
]
"""What only YAML can say."""
MARKS = [*"\n\t,;:|()[]{}\"'#&*-x+/.\0\r", " with ", " 0 ", "999999", "²", "٣", "\ufeff", "\u2028"]


def rounds(subjects, quick, long):
    """A few examples of the first subject in every check, and many of each in the sweeps."""
    sweeps = [pytest.param(each, long, marks=pytest.mark.sweep) for each in subjects]
    return pytest.mark.parametrize(("subject", "examples"), [(subjects[0], quick), *sweeps])


def _places(node, shape=()):
    """Each value's kind of place, its holder and its key."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        here = (*shape[-2:], key if isinstance(node, dict) else "")
        yield here, node, key
        yield from _places(node[key], here)


def _by_shape(documents):
    found = defaultdict(list)
    for document in documents:
        for shape, holder, key in _places(document):
            found[shape].append((holder, key))
    return found


def _edit(document, others, random, odd):
    """A rare kind of place is as likely as a common one. Most edits pass for well formed."""
    places = _by_shape([document])
    if not places:
        return
    shape = random.choice(list(places))
    holder, key = random.choice(places[shape])
    old, (donor, at) = holder[key], random.choice(others.get(shape) or places[shape])
    way = random.randrange(10)
    if way < 2:
        del holder[key]
    elif way < 4:
        holder[key] = deepcopy(donor[at])
    elif way == 4 and isinstance(holder, list):
        holder += [deepcopy(old) for _ in range(random.choice([1, 1, 9]))]
    elif way == 4 and isinstance(donor, dict):
        grafted = random.choice(list(donor))
        holder[grafted] = deepcopy(donor[grafted])
    elif way < 8 and isinstance(old, int | float):
        holder[key] = not old if isinstance(old, bool) else random.choice([*NUMBERS, old + 1])
    elif way < 8 and isinstance(old, str):
        holder[key] = random.choice([*TEXTS, old[:-1], old + random.choice(MARKS)])
    elif way < 8 and isinstance(old, list):
        holder[key] = random.choice([[], old[:1], old[::-1], old[:1] * len(old)])
    else:
        holder[key] = deepcopy(random.choice([*SHAPES, *SHAPES, *NUMBERS, *odd]))


def edited(documents, as_yaml=True):
    """One of some documents as JSON text, with a few values changed, lost or borrowed."""
    others, texts = _by_shape(documents), [json.dumps(each) for each in documents]

    def written(random, text):
        document = json.loads(random.choice(texts))
        odd = [text, *(f"@@{each}@@" for each in YAML if as_yaml)]
        for _ in range(random.choice([1, 1, 1, 2, 3])):
            _edit(document, others, random, odd)
        return re.sub('"@@(.*?)@@"', r"\1", json.dumps(document)).encode()

    return st.builds(written, st.randoms(use_true_random=True), st.text(max_size=12))


def mangled(samples):
    """One of some files, with a few stretches cut, repeated, borrowed or overtyped."""

    def written(random, text, noise):
        content = random.choice(samples)
        for _ in range(random.choice([1, 2, 5])):
            start, donor = random.randint(0, len(content)), random.choice(samples)
            end = start + random.choice([0, 0, 1, 1, 3, 10, 40, 40, len(content)])
            borrowed = donor[random.randrange(len(donor)) :][: random.choice([5, 20, 80])]
            mark = random.choice(MARKS).encode()
            repeated = content[start:end][:40] * random.choice([2, 40])
            pieces = [b"", b"", mark, mark, mark * 300, borrowed, repeated, text.encode(), noise]
            content = content[:start] + random.choice(pieces) + content[end:]
        return content

    return st.builds(
        written, st.randoms(use_true_random=True), st.text(max_size=6), st.binary(max_size=2)
    )


def survives(attempt, inputs, examples, folder, salt=0):
    """Fail with each distinct fault that `attempt` meets, and save its input in the folder.

    Returns what the other attempts returned.
    """
    faults, results = {}, []

    @seed(f"{SEED} {salt}")
    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(inputs)
    def run(content):
        began = process_time()
        try:
            results.append(attempt(content))
            assert process_time() - began < HANG, "It hangs."
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [each for each in frames if "dagor" in each.filename][-3:] or frames[-1:]
            key = type(error), own[-1].filename, own[-1].lineno
            if key not in faults:
                file = folder / f"fault-{len(list(folder.glob('fault-*')))}"
                file.write_bytes(content if isinstance(content, bytes) else ascii(content).encode())
                faults[key] = f"{file}: {error!a:.300}\n{''.join(traceback.format_list(own))}"

    run()
    if faults:
        pytest.fail("\n".join(faults.values()), pytrace=False)
    return results
