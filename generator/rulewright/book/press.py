"""Makes PDFs on every core, and skips whatever an earlier build already made."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from rulewright.book import workers
from rulewright.book.aids import Handout, handout
from rulewright.book.catalog import Download, Order, download_of, orders
from rulewright.book.edition import Edition
from rulewright.book.runs import Proof, Run
from rulewright.book.store import Store, key_for, key_of
from rulewright.book.stretches import Stretch
from rulewright.book.volume import Volume, volume
from rulewright.source.library import Library

Progress = Callable[[int, int, str], None]
Warn = Callable[[str], None]
Job = Volume | Handout

# A process takes a second to start, which is as long as laying out this much HTML does.
LETTERS_PER_WORKER = 60_000


def make_all(
    library: Library, folder: Path, progress: Progress | None = None, warn: Warn | None = None
) -> list[Download]:
    """Write the complete books, the aids and the project's other editions into a folder."""
    wanted = orders(library)
    downloads = [download_of(order, library) for order in wanted]
    pdfs = make(library, wanted, progress, warn)
    folder.mkdir(parents=True, exist_ok=True)
    for download, pdf in zip(downloads, pdfs, strict=True):
        (folder / download.path).write_bytes(pdf)
    return downloads


def make(
    library: Library,
    wanted: Sequence[Order],
    progress: Progress | None = None,
    warn: Warn | None = None,
    cores: int | None = None,
) -> list[bytes]:
    """Each order's PDF. `progress` is told how many steps are done, of how many, and what the last one was."""
    store, edition = Store.for_user(), Edition(library)
    jobs = [_job(edition, order) for order in wanted]
    keys = [key_for(repr(job)) for job in jobs]
    kept = {key: store.kept(key, job.design.folders) for key, job in zip(keys, jobs, strict=True)}
    done = {key: proof for key, proof in kept.items() if proof}
    waiting = {key: job for key, job in zip(keys, jobs, strict=True) if key not in done}
    if waiting:
        done |= _work(store, waiting, progress or (lambda *_: None), cores or workers.usable_cores())
        store.trim()
    for warning in dict.fromkeys(warning for key in keys for warning in done[key].warnings):
        (warn or _print_warning)(warning)
    return [done[key].pdf for key in keys]


def _job(edition: Edition, order: Order) -> Job:
    order = replace(order, game=edition.library.game(order.game).id)
    edition = edition.players if order.edition == "player" else edition
    return handout(edition, order) if order.aid or order.character is not None else volume(edition, order)


def _work(store: Store, jobs: Mapping[str, Job], progress: Progress, cores: int) -> dict[str, Proof]:
    """Lay out what is missing and then bind, each time starting with the longest."""
    parts = {key: [(_key_of(stretch), stretch) for stretch in job.stretches] for key, job in jobs.items()}
    stretches = {key: stretch for own in parts.values() for key, stretch in own}
    proofs = {key: kept for key, stretch in stretches.items() if (kept := _kept(store, stretch))}
    missing = sorted((key for key in stretches if key not in proofs), key=lambda key: -stretches[key].letters)
    books = sum(isinstance(job, Volume) for job in jobs.values())
    letters = sum(stretches[key].letters for key in missing)
    steps, total = count(1), len(missing) + len(jobs)
    bound = {}
    with workers.started(min(cores, total, max(1, books, letters // LETTERS_PER_WORKER))) as crew:
        for key, laid_out in crew.results({key: partial(stretches[key].proofs, store.proof) for key in missing}):
            proofs[key] = laid_out
            progress(next(steps), total, stretches[key].runs[-1].source)
        binding = {
            key: partial(_bind, store, key, job, [proof for part, _ in parts[key] for proof in proofs[part]])
            for key, job in sorted(jobs.items(), key=lambda item: not isinstance(item[1], Volume))
        }
        for key, whole in crew.results(binding):
            bound[key] = whole
            progress(next(steps), total, jobs[key].imprint.title)
    return bound


def _key_of(stretch: Stretch) -> str:
    return key_for(*map(key_of, stretch.runs))


def _kept(store: Store, stretch: Stretch) -> list[Proof] | None:
    """A stretch's proofs, if it needs no layout."""

    def recalled(run: Run) -> Proof:
        if proof := store.kept(key_of(run), run.folders):
            return proof
        raise LookupError(run.source)

    with suppress(LookupError):
        return stretch.proofs(recalled)
    return None


def _bind(store: Store, key: str, job: Job, proofs: Sequence[Proof]) -> Proof:
    """The finished PDF, kept as a proof with the files and warnings of all its parts."""
    used = list(proofs)

    def typeset(run: Run) -> Proof:
        used.append(store.proof(run))
        return used[-1]

    whole = Proof(
        job.bind(proofs, typeset),
        reads={url: digest for proof in used for url, digest in proof.reads.items()},
        warnings=tuple(warning for proof in used for warning in proof.warnings),
        wants_fonts=any(proof.wants_fonts for proof in used),
    )
    store.keep(key, whole)
    return whole


def _print_warning(warning: str) -> None:
    print(warning, file=sys.stderr)
