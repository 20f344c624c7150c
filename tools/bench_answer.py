"""The cost of a web answer as progress grows: ``python -m tools.bench_answer``."""

import argparse
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from urllib.parse import urlencode

from tenbou.learn.progress.document import write_document
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS
from tenbou.learn.slips.kinds import SLIPS
from tools.serving import Host, build_site, chromium, idle, served

SIZES = (1000, 10_000, 40_000)
MOST_GROWTH = 1.5  # from the first size to the last
PAYMENTS = ("points", "pair", "all")
A_DAY = 100  # reviews
# Riichi on a closed wait is 1,300, so an answer of 1,000 has to be explained.
QUESTION = {"skill": "payment", "hand": "123m456p789s24s99p", "win": "3s", "riichi": 1, "seat": "south"}
# As the shell does it: read the storage, send the message, and store what the answer says.
ANSWER = """async (address) => {
    const { exchange } = await import(new URL("static/exchange.js", location.href));
    const form = new FormData();
    form.set("answer", "1000");
    const { signal } = new AbortController();
    const start = performance.now();
    const marked = await exchange(new URL(address, location.href), form, signal);
    const posed = await exchange(new URL("practice.html?kind=course", location.href), undefined, signal);
    if (!marked.store.progress || posed.status !== 200) throw new Error("The answer was not counted");
    return performance.now() - start;
}"""


def history(count):
    """A learner who has practised every day until now, and gets one in five wrong."""
    random, now, reviews = Random(0), round(time.time() * 1000), []
    sorts = [random.sample(list(SLIPS), random.randint(1, 10)) for _ in range(300)]
    for n in range(count):
        at = now - (n // A_DAY) * 86_400_000 - (n % A_DAY + 1) * 20_000
        correct, chances, skill = random.random() < 0.8, random.choice(sorts), random.choice(list(SKILLS))
        marks = frozenset(() if correct else chances[:2]), frozenset(chances)
        tags = frozenset([f"may:{random.getrandbits(28):x}", f"paid:{random.choice(PAYMENTS)}"])
        reviews.append(Review(f"{n:010}", at, skill, random.randrange(30_000), correct, *marks, tags))
    return write_document(Progress(reviews))


def measure(browser, base, rounds):
    """The milliseconds of each answer, by size. Sizes take turns, so that a busy spell slows them alike."""
    with ExitStack() as stack:
        pages, times = {size: stack.enter_context(browser.new_page()) for size in SIZES}, {}
        for size, page in pages.items():
            page.set_default_timeout(300_000)
            page.goto(f"{base}settings.html")
            idle(page)
            page.evaluate(ANSWER, _address("warm"))
            page.evaluate("text => localStorage.setItem('tenbou:progress', text)", history(size))
        for number in range(rounds + 1):
            for size, page in pages.items():
                times.setdefault(size, []).append(page.evaluate(ANSWER, _address(f"new{number}")))
        return times


def _address(review):
    query = {"kind": "payment", "q": urlencode(QUESTION | {"rules": "tenhou"}), "id": review}
    return f"practice.html?{urlencode(query)}"


def main():
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--on", nargs="+", choices=["server", "site"], default=["server", "site"])
    asked, met = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for place in asked.on:
            with served() if place == "server" else Host(build_site(Path(folder, "site"))) as host:
                times = measure(browser, host if place == "server" else host.url, asked.rounds)
            for size, (first, *rest) in times.items():
                print(f"{place:6} {size:6,} reviews {median(rest):6.0f} ms; the first answer {first:6.0f} ms")
            growth = median(times[SIZES[-1]][1:]) / median(times[SIZES[0]][1:])
            print(f"{place:6} grows {growth:.2f} times; the target is {MOST_GROWTH}")
            met &= growth <= MOST_GROWTH
    raise SystemExit(not met)


if __name__ == "__main__":
    main()
