"""How long an owner waits in the editor's page, with a usual show and a large one, and for a large upload."""

import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from support.editor import Browser, Editor
from support.footage import ffmpeg
from support.program import Curio
from support.waiting import wait_until

UPLOAD_MEGABYTES = 5000
PICTURES_SHOWN = """return [...document.images]
    .filter((each) => each.getBoundingClientRect().top < innerHeight)
    .every((each) => each.complete) && document.images.length > 0"""


def timed(act, until):
    began = time.monotonic()
    act()
    wait_until(until, "the page")
    return round(1000 * (time.monotonic() - began))


def peak_megabytes(editor):
    status = Path(f"/proc/{editor.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) // 1024


def measure_items(curio, browser, folder, clip, count):
    folder.mkdir()
    for number in range(count):  # bytes after the clip's end make each a file of its own
        (folder / f"Thing {number}.mp4").write_bytes(clip + number.to_bytes(4, "big"))
    editor = Editor(curio, folder)
    script = browser.driver.execute_script

    def says(words):
        return lambda: script("return document.body.textContent.includes(arguments[0])", words)

    def save(number):
        browser.fill("Label", f"Lamp {number}")

    figures = {"items": count,
               "grid": timed(lambda: browser.driver.get(editor.link), lambda: script(PICTURES_SHOWN)),
               "search": timed(lambda: browser.fill("Search", "thing 77"), says("Choose all of these")),
               "item": timed(lambda: browser.click("Thing 77"),
                             lambda: script("return document.querySelector('.screen img')?.naturalWidth")),
               "edit": statistics.median(timed(lambda: save(n), says(f"Lamp {n}")) for n in range(5))}
    while editor.get("state")["checking"]:
        time.sleep(1)
    figures["publish"] = timed(editor.publish, lambda: True)
    print(json.dumps({**figures, "peak MB": peak_megabytes(editor)}), flush=True)
    editor.kill()


def measure_upload(curio, browser, folder):
    with open(folder / "large.mp4", "wb") as file:
        file.truncate(UPLOAD_MEGABYTES * 10**6)
    editor = Editor(curio, folder / "upload")
    browser.open(editor.link)
    began = time.monotonic()
    browser.upload("Add files", folder / "large.mp4")
    while "Added 1 card" not in browser.text:
        time.sleep(0.5)
    seconds = time.monotonic() - began
    print(json.dumps({"upload MB/s": round(UPLOAD_MEGABYTES / seconds), "peak MB": peak_megabytes(editor)}))
    editor.kill()


def main():
    with tempfile.TemporaryDirectory(dir=os.environ.get("TMPDIR", "/var/tmp")) as name:
        folder = Path(name)
        curio = Curio(Path(sys.argv[1]).resolve(), folder / "home", folder / "cache")
        ffmpeg("-f", "lavfi", "-i", "testsrc2=1280x720:d=1", "-pix_fmt", "yuv420p", folder / "clip.mp4")
        browser = Browser(folder / "browser")
        try:
            print("Milliseconds, with WebDriver's own delays:")
            for count in 100, 1000:
                measure_items(curio, browser, folder / str(count), (folder / "clip.mp4").read_bytes(), count)
            measure_upload(curio, browser, folder)
        finally:
            browser.close()


if __name__ == "__main__":
    main()
