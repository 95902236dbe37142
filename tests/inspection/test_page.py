"""The page in real Chromium, which `.ci/run` installs."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
HOSTILE = "<img src=x onerror=alert(1)><!--<script>.jpg"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def page(browser, line, photos):
    for name, picture in {
        HOSTILE: photos.bad,
        "again.jpg": photos.bad,
        "cut.jpg": b"",
        "good.jpg": photos.good,
    }.items():
        line.add(name, picture)
    line.run()
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or faults.append(request.url)
    )
    page.goto((line.out / "report.html").as_uri())
    yield page
    page.close()
    assert not faults


def test_the_page_shows_yield_kinds_and_each_defect_and_names_stay_text(page, photos):
    expect(page.locator("#yield")).to_have_text("25%1 of 4 boards passed")
    expect(page.locator("#map-note")).to_contain_text("on 2 boards")
    assert sum(map(int, page.locator("#kinds span:last-child").all_inner_texts())) == 2 * len(photos.truth)
    expect(page.locator("h3")).to_have_text(HOSTILE)
    assert page.locator("img").count() == 0
    assert page.locator(".photo rect").count() == page.locator(".call image").count() == len(photos.truth)


def test_filters(page):
    page.click("#verdicts .error")
    expect(page.locator(".reason")).to_contain_text("not a readable image")
    page.click("#clear")
    page.locator("#kinds button").first.click()
    expect(page.locator(".row")).to_have_count(2)
    page.fill("#search", "AGAIN")
    expect(page.locator(".row")).to_have_count(1)
    page.keyboard.press("r")  # typing in the box decides nothing
    expect(page.locator("#progress")).to_contain_text("0 of")


def test_decisions_from_the_keyboard_survive_a_reload_and_save_as_coco(page, line, photos):
    count = len(photos.truth)
    for key in ["a", "r", "7", *"a" * (count - 3), "r", "r", "ArrowLeft", "u"]:
        page.keyboard.press(key)
    page.reload()
    expect(page.locator("#progress")).to_have_text(f"{count + 1} of {2 * count} calls decided")
    assert page.locator(".state").all_text_contents()[:3] == ["accepted", "rejected", "accepted"]
    with page.expect_download() as download:
        page.keyboard.press("s")
    expect(page.locator("#notice")).to_contain_text("Left out 1 board")
    download.value.save_as(line.folder / "review.json")

    coco = json.loads((line.folder / "review.json").read_text())
    first, _, *others = json.loads((line.out / "results.json").read_text())["boards"][0]["defects"]
    names = {category["id"]: category["name"] for category in coco["categories"]}
    assert [image["file_name"] for image in coco["images"]] == [HOSTILE]
    assert [(names[each["category_id"]], each["bbox"][:2]) for each in coco["annotations"]] == [
        (call["label"], [call["x1"], call["y1"]])
        for call in (first, others[0] | {"label": "missing_hole"}, *others[1:])
    ]
