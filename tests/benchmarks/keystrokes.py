"""Times a page from each keystroke in a box until what it changes is laid out."""

SCRIPT = """async ({ box, changed, texts, pause }) => {
  const input = document.querySelector(box);
  const times = [];
  input.focus();
  for (const text of texts) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next, pause)));
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    document.querySelector(changed).offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def keystroke_times(page, box, changed, texts, pause=0):
    """In milliseconds, as is the `pause` between keys. `texts` are what the box holds after each."""
    return page.evaluate(SCRIPT, {"box": box, "changed": changed, "texts": texts, "pause": pause})


def typed(queries):
    return [query[:length] for query in queries for length in range(1, len(query) + 1)]


def typed_and_deleted(queries):
    texts = []
    for query in queries:
        texts += typed([query])
        texts += [query[:length] for length in reversed(range(len(query)))]
    return texts
