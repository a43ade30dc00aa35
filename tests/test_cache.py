from rulewright import cache


def test_only_the_newest_small_answers_are_kept(monkeypatch):
    monkeypatch.setattr(cache, "MOST_ANSWERS", 2)
    made = []

    def make(texts):
        made.append(texts)
        return [text.encode() for text in texts]

    for _ in range(2):
        assert cache.cached_each("letters", "", ["a", "b", "c"], make) == [b"a", b"b", b"c"]
    assert made == [["a", "b", "c"], ["a"]]
