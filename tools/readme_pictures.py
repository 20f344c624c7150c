"""The README's pictures, in each language: ``python -m tools.readme_pictures``."""

from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import sync_playwright

from tenbou.messages import LANGUAGES
from tenbou.web.links import link
from tools.serving import chromium, idle, served

FOLDER = Path(__file__).parents[1] / "docs" / "images"
PHONE = {"width": 390, "height": 820}


def calculator(page, base):
    """Riichi, tsumo, pinfu and a red five, about to be given its dora."""
    page.goto(base + link("./", hand="123m406789p2399s4s", tsumo=True, riichi=True))
    idle(page)
    page.tap("button[data-mode=dora_indicators]")


def diagnosis(page, base):
    """Riichi on a closed wait with a dora is 2 han 40 fu. The learner forgets the wait, and says 2,000."""
    win = {"hand": "123m456p78924s77p", "win": "3s", "riichi": 1, "seat": "south", "dora_indicators": "2m"}
    question = urlencode({"skill": "payment", "rules": "tenhou", **win})
    page.goto(base + link("practice.html", kind="payment", q=question, id="one"))
    idle(page)
    page.fill("#answer", "2000")
    page.tap("#submit")
    idle(page)
    page.fill("#answer", "30")  # what their fu came to
    page.tap("#submit")
    page.wait_for_selector("#diagnosis")
    idle(page)
    page.evaluate("document.activeElement.blur()")


def save(page, path):
    """With a palette, at a third of the size."""
    page.wait_for_load_state("networkidle")
    picture = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def main():
    FOLDER.mkdir(exist_ok=True)
    with served() as base, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for lang in LANGUAGES:
            for scene in (calculator, diagnosis):
                with browser.new_page(viewport=PHONE, locale=lang, device_scale_factor=2, has_touch=True) as page:
                    scene(page, base)
                    save(page, FOLDER / f"{scene.__name__}-{lang}.png")


if __name__ == "__main__":
    main()
