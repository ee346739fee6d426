"""Starting Python, and what happens when that goes wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps.pages import figure, follow, live, restored, snapshot_saved

pytestmark = pytest.mark.cold

SLOOP = "calculators/ship/?masts=1"


def test_the_example_shows_before_python_and_typing_meanwhile_is_kept(page, host):
    released = host.hold_back(".wasm")
    page.goto("calculators/test/")
    expect(figure(page, "succeeds")).to_have_text("84%")
    expect(figure(page, "succeeds")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator("[name=skill]").fill("50")
    expect(figure(page, "succeeds")).to_be_hidden()
    released.set()
    expect(figure(page, "succeeds")).to_have_text("75%")


def test_a_link_hides_the_example_and_typing_ahead_of_the_script_is_kept(page, host):
    released = host.hold_back(".js")
    page.goto(SLOOP, wait_until="commit")
    expect(page.locator("[name=weapons]")).to_be_visible()
    expect(figure(page, "cost")).to_be_hidden()
    page.locator("[name=weapons]").select_option("20")
    released.set()
    expect(figure(page, "crew")).to_have_text("14")
    expect(figure(page, "cost")).to_be_visible()


@pytest.mark.parametrize("part", [".wasm", "asm.js", "stdlib-", "rules-", "worker-"])
def test_a_failed_download_offers_retry_and_keeps_the_inputs(page, host, part):
    host.intercept = lambda path: part in path and 503
    page.goto(SLOOP)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(figure(page, "cost")).to_be_hidden()
    host.intercept = lambda path: None
    page.get_by_role("button", name="Retry").click()
    expect(figure(page, "cost")).to_have_text("5,000 SP")


def test_a_worker_that_died_while_idle_is_replaced_by_the_next_edit(page):
    page.goto(SLOOP)
    live(page)
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("void setTimeout(() => self.close())")
    # The page has had the dead worker's lock by the time that nobody holds it.
    while page.evaluate("navigator.locks.query().then(({ held }) => held.length)"):
        page.wait_for_timeout(20)
    page.locator("[name=features][value=fast]").check()
    expect(figure(page, "speed")).to_have_text("7 knots")


def test_a_worker_that_dies_at_work_offers_retry_and_keeps_the_inputs(page):
    page.goto(SLOOP)
    live(page)
    page.workers[0].evaluate("void (self.onmessage = () => self.close())")
    page.locator("[name=features][value=fast]").check()
    page.get_by_role("button", name="Retry").click()
    expect(figure(page, "speed")).to_have_text("7 knots")


HOLD_THE_NEXT_REQUEST = """() => {
    const handle = self.onmessage;
    self.onmessage = event => self.release = () => (self.onmessage = handle)(event);
}"""


def test_a_slow_worker_is_waited_for_and_only_one_that_hangs_is_given_up_on(page):
    page.clock.install()
    page.goto(SLOOP)
    live(page)
    (worker,), fast = page.workers, page.locator("[name=features][value=fast]")
    worker.evaluate(HOLD_THE_NEXT_REQUEST)
    fast.check()
    page.clock.run_for("02:00")
    worker.evaluate("release()")
    expect(figure(page, "speed")).to_have_text("7 knots")
    assert page.workers == [worker]

    worker.evaluate(HOLD_THE_NEXT_REQUEST)
    fast.uncheck()
    page.clock.run_for("03:00")
    page.get_by_role("button", name="Retry").click()
    expect(figure(page, "speed")).to_have_text("6 knots")


def test_python_starts_though_the_server_mislabels_the_wasm(page, host):
    host.content_type = lambda path: path.endswith(".wasm") and "application/octet-stream"
    page.goto(SLOOP)
    live(page)


def test_a_page_opened_as_a_file_says_what_to_do(page, site):
    page.goto((site / "calculators/ship/index.html").as_uri())
    expect(page.get_by_text("The calculator cannot run in a page opened as a file")).to_be_visible()
    expect(figure(page, "cost")).to_be_visible()


# Safari on a Mac or an iPad, whose workers have no touch points. 251, 20 is wasm-gc's `ref.test`.
SAFARI_WORKER = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.gcModules = 0;
const count = bytes => self.gcModules += bytes.length < 1000 && bytes.join().includes(",251,20,");
WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (compile, _, [bytes]) => (count(bytes), compile(bytes)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => (count(bytes), new Module(bytes)),
});
"""


@pytest.mark.parametrize(
    ("address", "touch_points", "gc_modules"),
    [(SLOOP, 0, 2), (SLOOP, 5, 0), ("./", 5, 0)],
    ids=["mac", "ipad", "ipad-by-a-link"],
)
def test_an_ipad_is_spared_the_wasm_that_crashes_it(page, site, address, touch_points, gc_modules):
    (script,) = site.glob("assets/app/worker-*.js")
    body = SAFARI_WORKER + script.read_text("utf-8")
    page.route(
        "**/worker-*", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    page.goto(address)
    if address != SLOOP:
        follow(page, SLOOP)
    live(page)
    expect(figure(page, "cost")).to_have_text("5,000 SP")
    assert page.workers[0].evaluate("gcModules") == gc_modules


def test_a_return_visit_starts_from_the_snapshot_with_fresh_seeds(page):
    page.goto("calculators/test/")
    assert not restored(page)
    snapshot_saved(page)
    rolls = set()
    for _ in range(2):
        page.goto("calculators/test/")
        assert restored(page)
        page.get_by_role("button", name="Roll", exact=True).click()
        expect(figure(page, "roll")).to_be_visible()
        rolls.add(page.url)
    assert len(rolls) == 2


TAMPER = """async how => {
    const cache = await caches.open((await caches.keys()).find(name => name.includes("snapshot")));
    const [key] = await cache.keys();
    const saved = await cache.match(key);
    let bytes = new Uint8Array(await saved.arrayBuffer());
    await cache.delete(key);
    if (how === "flipped") bytes[bytes.length >> 1] ^= 1;
    if (how === "truncated") bytes = bytes.slice(0, 1001);
    const address = how === "stale" ? key.url.replace("worker-", "worker-OLD") : key.url;
    await cache.put(address, new Response(bytes, { headers: saved.headers }));
}"""


def test_a_corrupt_or_stale_snapshot_falls_back_and_is_replaced(page):
    page.goto(SLOOP)
    for how in ("flipped", "truncated", "stale"):
        snapshot_saved(page)
        page.evaluate(TAMPER, how)
        page.reload()
        assert not restored(page), how
        expect(figure(page, "cost")).to_have_text("5,000 SP")
    snapshot_saved(page)
    page.reload()
    assert restored(page)
