"""Reasons to doubt a score: in the columns, among the rows, or in the fitting."""

from typing import NamedTuple

from ...results.diagnosis import Finding
from ..measure import Own
from .columns import describe, find_suspects
from .copies import find_copies
from .drift import find_drift
from .fitting import Probe, find_early_stop, find_imbalance
from .groups import find_groups
from .table import ReadTable


class Found(NamedTuple):
    findings: tuple[Finding, ...]
    ignored: list[int]
    """Suspect columns that the model does not use, and its rivals must not either."""
    score_is_doubtful: bool
    notes: list[str]
    """What the score assumes, where that is most likely intended."""


def search(table: ReadTable, own: Own, *, order_may_matter: bool) -> Found:
    probe = Probe(own)
    findings: list[Finding] = []
    ignored: list[int] = []
    ids: list[int] = []
    doubtful = False
    for suspects in find_suspects(table, own.experiment.data.groups):
        used = probe.uses(suspects.positions)
        findings.append(describe(suspects, table, used=used))
        doubtful |= used and suspects.predict
        ignored += [i for i in suspects.positions if not probe.uses([i])]
        ids += suspects.positions if suspects.kind == "id" else []

    copies = find_copies(table, own, ignored=ids)
    related, notes = (copies, []) if copies else find_groups(table, own)
    drift = find_drift(table, own) if order_may_matter else None
    # A score from testing forward has taken the drift into account.
    doubtful |= bool(related or (drift and own.experiment.data.time is None))
    others = [related, drift, find_imbalance(own), find_early_stop(probe)]
    return Found((*findings, *filter(None, others)), ignored, doubtful, notes)
