"""Fits the network that orders search's best hits, and writes its weights. It needs PyTorch, which `./run` leaves out.

    python -m tests.site.fit_search site tests/cases/fitting-queries.yaml [SITE QUESTIONS ...]

Each built site is followed by a file of questions about its games. Give several unlike games, or the network learns
the habits of one book.
"""

import json
import sys
from pathlib import Path

import torch
import yaml
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from tests.site.queries import address
from tests.support import ROOT, launch_chromium, serving

WEIGHTS = ROOT / "generator/rulewright/site/theme/scripts/search/weights.js"
HITS = 30
ROUNDS = 30
BATCH = 64
# A question that no hit's evidence can answer costs no more than this chance does.
LEAST_CHANCE = 0.01

COLLECT = """async ([queries, limit]) => {
  const { loadAll, search } = await import(document.querySelector("script[src$='search/bundle.js']").src);
  await loadAll();
  const { index } = queries.slice(0, 20).flatMap(search).find((hit) => hit.item.collection.own).item.collection;
  return JSON.stringify(queries.map((query) => {
    const hits = index.search(query, { gm: false, limit }).sort((a, b) => a.at - b.at);
    return { ...hits[0]?.evidence, urls: hits.map((hit) => hit.item.url), wholes: hits.map((hit) => hit.whole) };
  }));
}"""


def examples_from(page, site, questions):
    """Each question's evidence, and which of its hits are `right`."""
    with serving(site) as site_url:
        for game, answers in yaml.safe_load(questions.read_text(encoding="utf-8")).items():
            chapter = next(place for places in answers.values() for place in places if not place.startswith("/"))
            page.goto(site_url + address(game, chapter))
            found = json.loads(page.evaluate(COLLECT, [list(answers), HITS]))
            for example, places in zip(found, answers.values(), strict=True):
                right = {site_url + address(game, place) for place in places}
                yield example | {"right": [url in right for url in example["urls"]]}


class Examples:
    """As tensors, padded to the same numbers of terms and hits."""

    def __init__(self, examples):
        def padded(name):
            return pad_sequence([torch.tensor(each[name], dtype=torch.float) for each in examples], batch_first=True)

        self.terms, self.hits, self.wholes, self.right = map(padded, ("terms", "hits", "wholes", "right"))
        self.is_term = self.terms.any(-1)
        self.is_hit = self.hits.any(-1)
        self.matches = torch.zeros(*self.is_hit.shape, self.is_term.shape[1], len(examples[0]["matches"][0][0]))
        for matches, each in zip(self.matches, examples, strict=True):
            matches[: len(each["hits"]), : len(each["terms"])] = torch.tensor(each["matches"])


class Layer(nn.Linear):
    """It learns on standardized inputs, and gives `rows` for the inputs as they are."""

    def __init__(self, samples, outputs):
        means = torch.cat([each.mean(0) if each.dim() > 1 else each for each in samples])
        spreads = torch.cat([each.std(0) + 0.001 if each.dim() > 1 else each + 1 for each in samples])
        super().__init__(len(means), outputs)
        self.means, self.spreads = means, spreads

    def forward(self, *inputs):
        return super().forward((torch.cat(inputs, -1) - self.means) / self.spreads)

    def rows(self):
        weights = self.weight / self.spreads
        rows = torch.column_stack([self.bias - weights @ self.means, weights]).tolist()
        return [[float(f"{number:.3g}") for number in row] for row in rows]


class Network(nn.Module):
    """The same as network.js. A layer is given samples of its inputs, or zeros for those that another layer makes."""

    def __init__(self, examples, of_term=8, of_match=12, of_hit=24):
        super().__init__()
        terms = examples.terms[examples.is_term]
        matches = examples.matches[examples.is_hit[:, :, None] & examples.is_term[:, None]]
        inputs = [matches, torch.zeros(of_match), examples.hits[examples.is_hit]]
        self.term = Layer([terms], of_term)
        self.importance = Layer([torch.zeros(of_term)], 1)
        self.match = Layer([matches, terms], of_match)
        self.hit = Layer(inputs, of_hit)
        self.score = Layer([*inputs, torch.zeros(of_hit)], 1)
        self.dropout = nn.Dropout(0.1)

    def forward(self, examples, batch):
        terms, matches = examples.terms[batch], examples.matches[batch]
        sizes = self.importance(self.term(terms).tanh())
        shares = sizes.masked_fill(~examples.is_term[batch, :, None], -torch.inf).softmax(1)
        judged = self.match(matches, terms[:, None].expand(-1, matches.shape[1], -1, -1)).relu()
        averages = (torch.cat([matches, judged], -1) * shares[:, None]).sum(2)
        inputs = [averages, examples.hits[batch]]
        scores = self.score(*inputs, self.dropout(self.hit(*inputs).relu()))[..., 0]
        return scores.masked_fill(~examples.is_hit[batch], -torch.inf)


def fitted(examples, chosen, seed=0, **sizes):
    """A network that makes it likely that a right hit comes first, for the `chosen` examples."""
    torch.manual_seed(seed)
    network = Network(examples, **sizes)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.35)
    batches = [batch for _ in range(ROUNDS) for batch in chosen[torch.randperm(len(chosen))].split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=len(batches))
    for batch in batches:
        chances = (network(examples, batch).softmax(1) * examples.right[batch]).sum(1)
        optimizer.zero_grad()
        (-(chances + LEAST_CHANCE).log().mean()).backward()
        optimizer.step()
        schedule.step()
    return network.eval()


def write(network):
    lines = ["// Fitted by tests/site/fit_search.py to model-labelled questions.", "", "export const LAYERS = {"]
    for name, layer in network.named_children():
        if isinstance(layer, Layer):
            lines += [f"  {name}: [", *(f"    {json.dumps(row)}," for row in layer.rows()), "  ],"]
    WEIGHTS.write_text("\n".join([*lines, "};", ""]), encoding="utf-8")


def main(paths):
    with launch_chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        pairs = zip(paths[::2], paths[1::2], strict=True)
        examples = [each for pair in pairs for each in examples_from(page, *pair)]
    answerable = [each for each in examples if "hits" in each and any(each["right"])]
    write(fitted(Examples(answerable), torch.arange(len(answerable))))
    print(f"Fitted to {len(answerable)} questions.")


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
