from dagor.battles import recent


def test_it_keeps_all_that_is_in_use_and_then_only_the_last_few(monkeypatch):
    now, made = [0.0], []
    monkeypatch.setattr(recent, "monotonic", lambda: now[0])
    cached, keys = recent.Recent(made.append), [str(number) for number in range(100)]
    for key in keys * 2:
        cached(key)
    assert made == keys
    now[0] = recent.LINGER + 1
    for key in ("0", "99", "1"):
        cached(key)
    assert made == [*keys, "1"]


def test_it_never_keeps_more_than_its_limit():
    made = []
    cached = recent.Recent(made.append)
    for number in [*range(recent.MOST + 1), 1, 0]:
        cached(str(number))
    assert made[-2:] == [str(recent.MOST), "0"]
