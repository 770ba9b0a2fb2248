"""`wordglass relevance`."""

from argparse import Namespace
from itertools import islice

from wordglass.cli.options import AddCommand
from wordglass.cli.output import WRITERS, warn, write
from wordglass.errors import InputError
from wordglass.evaluation.contingency import Contingency
from wordglass.evaluation.ranked import CUTOFF, RECALL_LEVELS
from wordglass.evaluation.runs import judge_run
from wordglass.evaluation.trec import Judgments, Run, judgments_in, run_in
from wordglass.reading.disk import read_text


def register(add_command: AddCommand) -> None:
    parser = add_command("relevance", help="score a search's run against relevance judgments")
    parser.add_argument("judgments", nargs="?", metavar="JUDGMENTS", help="TREC qrels, or a table")
    parser.add_argument(
        "hits", nargs="?", default="-", metavar="RUN", help="a TREC run (default: standard input)"
    )
    parser.add_argument("--format", choices=WRITERS, default="table")
    parser.add_argument("-k", type=int, default=CUTOFF, help="the cut-off of P@k, R@k and nDCG@k")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--queries", action="store_true", help="list each query under the means")
    shown.add_argument("--curve", action="store_true", help="give the precision-recall curve")
    shown.add_argument(
        "--counts", type=int, nargs="+", metavar="N", help="score a table instead: TP FP FN [TN]"
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if bool(options.counts) == bool(options.judgments):
        raise InputError("Give a file of judgments and a run, or else --counts.")
    if options.counts:
        return _write_counts(options)
    judgments = judgments_in(read_text(options.judgments), options.judgments)
    name = "standard input" if options.hits == "-" else options.hits
    hits = run_in(read_text(options.hits), name)
    _check_overlap(hits, judgments)
    judged = judge_run(hits, judgments, options.k)
    if options.curve:
        points = ((level / RECALL_LEVELS, each) for level, each in enumerate(judged.curve()))
        return write(options.format, ("recall", "precision"), points)
    rows = islice(judged.rows(), None if options.queries else 1)
    return write(options.format, judged.header(), rows)


def _write_counts(options: Namespace) -> None:
    if len(options.counts) not in (3, 4):
        raise InputError("--counts takes three or four numbers: TP FP FN, and TN if it is known.")
    table = Contingency(*options.counts)
    warn(table.notes())
    write(options.format, table.header(), table.rows())


def _check_overlap(hits: Run, judgments: Judgments) -> None:
    if hits.keys().isdisjoint(judgments):
        raise InputError(
            "The run and the judgments have no query in common: "
            f"one has “{next(iter(hits))}”, and the other “{next(iter(judgments))}”."
        )
    if unfound := judgments.keys() - hits.keys():
        warn([f"Judged queries that are not in the run, and score 0: {len(unfound):,}."])
    if unjudged := hits.keys() - judgments.keys():
        warn([f"Queries that have no judgments, and are left out: {len(unjudged):,}."])
    judged = {name for grades in judgments.values() for name in grades}
    if all(map(judged.isdisjoint, hits.values())):
        warn(["No document of the run is in the judgments: do both use the same ids?"])
