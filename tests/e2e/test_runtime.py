"""The worker and its client on their own, with a Python package that echoes what it is sent."""

import gzip
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tools.browser import WrongTypes, serving
from tools.site.assemble import assemble, python_files

ECHO = Path(__file__).parent / "echo"
FOREVER = "any(iter(bool, True))"
SLICE = "{'progress': {'label': 'Working', 'fraction': 0.5}}"

SET_UP = """() => {
  window.engine = Wordglass.engine;
  window.state = { settings: { language: "en" }, documents: [{ id: "a", name: "A", text: "one" }] };
  window.workspace = new Wordglass.Workspace(() => state);
  window.reply = (reply, options) => workspace.call("reply", { reply }, options);
  window.requests = () => workspace.call("requests", {});
  window.failure = (promise) => promise.then(() => "none", (e) => `${e.name}: ${e.message}`);
  window.inFlight = () => new Promise((resolve) => setTimeout(resolve));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The runtime under a sub-path, on a host that knows no MIME type but HTML."""
    root = tmp_path_factory.mktemp("host")
    files, parts = python_files(ECHO / "wordglass")
    assemble(root / "a course" / "lab", files, parts, ECHO / "index.html", ECHO / "entry.ts")
    with serving(root, WrongTypes) as url:
        yield f"{url}a%20course/lab/"
    shutil.rmtree(root)


@pytest.fixture
def lab(page, site):
    page.goto(site)
    page.evaluate(SET_UP)
    return page


def run(lab, body, argument=None):
    return lab.evaluate(f"async (argument) => {{ {body} }}", argument)


def result_of(lab, expression, needs=None):
    parameters = {"reply": f"{{'result': {expression}}}", "needs": needs}
    return run(lab, "return workspace.call('reply', argument)", parameters)


def test_the_first_call_starts_python_and_reports_progress(lab):
    seen = run(
        lab,
        """const seen = [[engine.status, 0]];
        const note = () => seen.push([engine.status, engine.progress.fraction]);
        engine.addEventListener("change", note);
        await requests();
        return seen;""",
    )
    statuses, fractions = zip(*seen, strict=True)
    assert list(dict.fromkeys(statuses)) == ["idle", "starting", "live"]
    assert list(fractions) == sorted(fractions)
    assert fractions[-1] > 0


def test_the_cut_down_numpy_computes(lab):
    assert result_of(lab, "numpy.linalg.eigvalsh([[2, 0], [0, 3]]).tolist()") == [2, 3]
    assert result_of(lab, "numpy.median(numpy.unique([3, 1, 3, 8])).item()") == 3


def test_only_what_changed_is_sent(lab):
    first, unchanged, edited, resettled = run(
        lab,
        """await requests();
        await requests();
        state.documents[0].text = "once";
        state.documents.unshift({ id: "b", name: "B", text: "" });
        await requests();
        state.settings.language = "fr";
        state.documents[1].labels = { year: "1984" };
        return requests();""",
    )
    assert first["update"]["documents"] == [{"id": "a", "name": "A", "text": "one"}]
    assert "update" not in unchanged
    assert edited["update"]["documents"] == [
        {"id": "b", "name": "B", "text": ""},
        {"id": "a", "name": "A", "splice": {"start": 2, "end": 2, "text": "c"}},
    ]
    assert edited["update"]["order"] == ["b", "a"]
    assert resettled["update"] == {
        "settings": {"language": "fr"},
        "documents": [{"id": "a", "name": "A", "labels": {"year": "1984"}}],
    }
    assert [r["revision"] for r in (first, unchanged, edited, resettled)] == [1, 1, 2, 3]


# The first two emoji share their high surrogate, and the last two their low one.
TEXTS = st.text("ab😀😁🨁", max_size=6)


@settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(before=TEXTS, after=TEXTS)
def test_a_splice_rebuilds_the_text_from_whole_characters(lab, before, after):
    request = run(
        lab,
        """for (const text of argument) {
          state.documents[0].text = text;
          var request = await reply("{'result': requests[-1]}");
        }
        return request;""",
        [before, after],
    )
    if before == after:
        assert "update" not in request
    else:
        splice = request["update"]["documents"][0]["splice"]
        units = before.encode("utf-16-le")
        head, tail = units[: 2 * splice["start"]], units[2 * splice["end"] :]
        assert head.decode("utf-16-le") + splice["text"] + tail.decode("utf-16-le") == after


def test_workspaces_share_a_worker_and_can_be_closed(lab):
    sent = run(
        lab,
        """await requests();
        await new Wordglass.Workspace(() => state).call("other", {});
        workspace.close();
        return requests();""",
    )
    assert [r["operation"] for r in sent] == ["requests", "other", "close", "requests"]
    assert sent[0]["workspace"] == sent[2]["workspace"] != sent[1]["workspace"]
    assert sent[0]["update"] == sent[1]["update"] == sent[3]["update"]


def test_an_error_is_a_lab_error(lab):
    assert (
        run(lab, """return failure(reply("{'error': 'Add text.'}"))""") == "InputError: Add text."
    )


def test_an_aborted_call_is_never_sent_and_a_waiting_one_takes_the_newest_state(lab):
    reason, sent = run(
        lab,
        """const stale = new AbortController();
        const dropped = failure(workspace.call("stale", {}, { signal: stale.signal }));
        const kept = requests();
        await inFlight();
        stale.abort();
        state.documents[0].text = "typed while Python loads";
        return [await dropped, await kept];""",
    )
    assert reason.startswith("AbortError")
    assert [r["update"]["documents"][0]["text"] for r in sent] == ["typed while Python loads"]


def test_an_abort_stops_sliced_work_and_spares_the_worker(lab):
    reason, sent = run(
        lab,
        """const work = new AbortController();
        let slices = 0;
        const onProgress = () => ++slices === 3 && work.abort();
        const reason = await failure(reply(argument, { signal: work.signal, onProgress }));
        return [reason, await requests()];""",
        SLICE,
    )
    assert reason.startswith("AbortError")
    assert [r["operation"] for r in sent] == ["reply", "reply", "reply", "requests"]


def test_an_interrupt_spares_a_slice_that_returns(lab):
    lab.clock.install()
    run(
        lab, "await requests(); const r = requests(); await inFlight(); engine.interrupt(); await r"
    )
    lab.clock.fast_forward(5_000)
    assert len(run(lab, "return requests()")) == 3


@pytest.mark.parametrize(
    ("action", "wait", "message"),
    [("engine.interrupt()", 1_000, "cancelled"), ("", 30_000, "no answer in 30 seconds")],
)
def test_a_stuck_worker_is_replaced_and_given_the_state(lab, action, wait, message):
    lab.clock.install()
    run(lab, "await requests(); window.stuck = failure(reply(argument)); await inFlight()", FOREVER)
    run(lab, action)
    lab.clock.fast_forward(wait)
    assert message in lab.evaluate("stuck")
    [request] = run(lab, "return requests()")
    assert request["update"]["documents"][0]["text"] == "one"


def test_a_crash_fails_one_call_and_the_next_gets_a_new_worker(lab, problems):
    reason, [request] = run(lab, "return Promise.all([failure(reply('1 / 0')), requests()])")
    assert reason.startswith("LabError: Python stopped unexpectedly (ZeroDivisionError")
    assert request["update"]["documents"][0]["text"] == "one"
    assert "Traceback" in problems.pop()


def test_a_part_loads_once_on_first_use_and_holds_up_no_other_call(lab):
    held = []
    lab.route("**/toy-en.*", lambda route: held.append(route))
    package = "__import__('importlib.resources').resources.files('wordglass')"
    read = f"{package}.joinpath('languages/en/models/toy.txt').read_text()"
    with lab.expect_request("**/toy-en.*"):
        run(
            lab,
            """window.fractions = [];
            const onProgress = ({ fraction }) => fractions.push(fraction);
            const call = (options) => workspace.call("read", argument, options);
            window.both = Promise.all([call(), call({ onProgress })]);""",
            {"needs": "toy-en", "reply": f"{{'result': {read}.strip()}}"},
        )
    assert result_of(lab, "'not held up'") == "not held up"
    [route] = held
    route.continue_()
    assert lab.evaluate("both") == ["a model", "a model"]
    assert lab.evaluate("fractions") == [0, 1]


def test_stemmers_and_lemmatizers_arrive_one_language_after_another(lab):
    stemmer = "__import__('snowballstemmer.french_stemmer').french_stemmer.FrenchStemmer()"
    assert result_of(lab, f"{stemmer}.stemWord('maisons')", "stems") == "maison"
    for language, word, lemma in [("en", "mice", "mouse"), ("fr", "chevaux", "cheval")]:
        expression = f"__import__('simplemma').lemmatize('{word}', '{language}')"
        assert result_of(lab, expression, f"lemmas-{language}") == lemma
    assert result_of(lab, "__import__('http').HTTPStatus(404).phrase", "stdlib") == "Not Found"


def test_a_part_that_fails_to_load_can_be_asked_for_again(lab):
    lab.route("**/stems.*", lambda route: route.fulfill(body="<h1>Sign in</h1>"), times=1)
    assert "damaged" in run(lab, "return failure(workspace.call('stem', { needs: 'stems' }))")
    assert result_of(lab, "'loaded'", "stems") == "loaded"


def test_a_failed_start_says_why_and_can_be_retried(lab, problems):
    lab.route("**/libraries.*", lambda route: route.fulfill(status=404), times=1)
    assert "the site answered 404" in run(lab, "return failure(requests())")
    assert lab.evaluate("engine.status") == "failed"
    assert "libraries" in lab.evaluate("engine.failure")
    assert "404" in problems.pop()
    assert len(run(lab, "await engine.start(); return requests()")) == 1


def test_an_interpreter_that_the_browser_rejects_fails_the_start_at_once(lab, problems):
    lab.route("**/wasm.*", lambda route: route.fulfill(body=gzip.compress(b"not WebAssembly")))
    assert "CompileError" in run(lab, "return failure(engine.start())")
    assert "CompileError" in problems.pop()


def test_a_stalled_download_fails_the_start(lab):
    lab.clock.install()
    lab.route("**/files/*", lambda route: None)
    run(lab, "window.started = failure(engine.start()); await inFlight()")
    lab.clock.fast_forward(30_000)
    assert "stalled" in lab.evaluate("started")


def test_the_policy_forbids_another_origin(lab, site, problems):
    same_server = site.replace("127.0.0.1", "localhost")
    outcome = run(lab, "return failure(fetch(argument, { mode: 'no-cors' }))", same_server)
    assert outcome.startswith("TypeError")
    assert "Content Security Policy" in problems[0]
    problems.clear()
