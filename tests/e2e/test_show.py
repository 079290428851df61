"""Codes play their clips, and bad content never stops the show."""

import json

import pytest
from PIL import Image, ImageChops

from support.footage import camera_film, card


def test_real_photos_of_codes_play_the_right_clips(curio, show, screen, shared, tmp_path):
    photos = shared("data/qr")
    truth = json.loads((photos / "truth.json").read_text())
    colours = {"phone/1.png": "red", "cloth/15.png": "lime", "print/10.png": "blue"}
    for colour in (*colours.values(), "white"):
        show.clip(f"{colour}.mp4", colour, seconds=30)
    codes = {truth[photo][0]: f"{colour}.mp4" for photo, colour in colours.items()}
    show.map(json.dumps({"idle": "white.mp4", "codes": codes}))
    film = camera_film(tmp_path / "camera.mp4", (Image.open(photos / "none/01.png"), 1),
                       *((Image.open(photos / photo), 3) for photo in colours))

    kiosk = curio.start(show, camera=film, screen=screen)
    for photo, colour in colours.items():
        kiosk.wait_for("play", role="item", code=truth[photo][0], file=f"{colour}.mp4")
        screen.wait_for_colour(colour)
    kiosk.stop()
    assert [code.get("text") for code in kiosk.seen("code")] == list(codes)


def test_the_intro_plays_once_and_then_the_idle_clips_in_turn(curio, show):
    for name in ("intro", "a", "b"):
        show.clip(f"{name}.mp4", "white", seconds=0.5)
    show.map("{intro: intro.mp4, idle: [a.mp4, b.mp4]}")

    kiosk = curio.start(show)
    for _ in range(4):
        last = kiosk.wait_for("play")
    assert [(play["role"], play["file"]) for play in kiosk.seen("play")[:4]] == [
        ("intro", "intro.mp4"), ("idle", "a.mp4"), ("idle", "b.mp4"), ("idle", "a.mp4")]
    assert 1.4 < last["t"] - kiosk.seen("ready")[0]["t"] < 100  # three clips' time, in seconds


def test_a_foreign_code_plays_the_unknown_clip_and_is_never_written_down(curio, show, tmp_path):
    show.clip("sorry.mp4", "red")
    show.map("unknown: sorry.mp4")
    card("wifi-password").save(tmp_path / "card.png")

    kiosk = curio.start(show, camera=tmp_path / "card.png")
    kiosk.wait_for("code", known=False)
    kiosk.wait_for("play", role="unknown", file="sorry.mp4")
    kiosk.wait_for("screen", name="idle")
    kiosk.stop()
    assert len(kiosk.seen("code")) == 1, "a code left in view acts once"
    assert "wifi-password" not in json.dumps(kiosk.events) + kiosk.log


def test_reset_cuts_an_item_short_and_plays_the_intro_again(curio, show, tmp_path):
    show.clip("long.mp4", "red", seconds=100)
    show.map("""
        intro: long.mp4
        while_playing: ignore
        codes: {ITEM: long.mp4, AGAIN: {command: reset}}
        """)
    film = camera_film(tmp_path / "camera.mp4", (card("ITEM"), 2), (card("AGAIN"), 2))

    kiosk = curio.start(show, camera=film)
    kiosk.wait_for("play", role="item")
    kiosk.wait_for("code", text="AGAIN")
    kiosk.wait_for("play", role="intro")


def test_a_clip_missing_at_start_is_a_fault_and_the_rest_plays(curio, show, tmp_path):
    show.clip("here.mp4", "red")
    show.map("""
        codes:
          GONE: gone.mp4
          HERE: here.mp4
        """)
    card("HERE").save(tmp_path / "card.png")

    kiosk = curio.start(show, camera=tmp_path / "card.png")
    fault = kiosk.wait_for("fault", part="content")
    assert "content.yaml:2" in fault["message"] and "gone.mp4" in fault["message"]
    kiosk.wait_for("play", code="HERE")


@pytest.mark.parametrize("damage", ["deleted", "not a video", "cut short"])
def test_a_clip_that_will_not_play_is_a_fault_and_a_return_to_idle(curio, show, screen, damage):
    show.clip("idle.mp4", "blue", seconds=30)
    clip = show.clip("item.mp4", "red")
    show.map("{idle: idle.mp4, codes: {ITEM: item.mp4}}")
    if damage != "deleted":
        clip.write_bytes(clip.read_bytes()[:400] if damage == "cut short" else b"Dear diary\n" * 100)

    kiosk = curio.start(show, camera="sim", screen=screen)
    kiosk.wait_for("play", role="idle")
    if damage == "deleted":
        clip.unlink()
    with screen.holding("1"):
        kiosk.wait_for("code", text="ITEM")
    assert "item.mp4" in kiosk.wait_for("fault", part="clip")["message"]
    kiosk.wait_for("screen", name="idle")
    kiosk.wait_for("play", role="idle")
    screen.wait_for_colour("blue")
    kiosk.stop()
    assert not kiosk.seen("play", role="item")


def test_a_map_that_cannot_be_parsed_gives_a_screen_that_says_where(curio, show, screen):
    def picture_for(line):
        show.map("# a comment\n" * (line - 1) + "title: a: b\n")
        kiosk = curio.start(show, screen=screen)
        assert f"content.yaml:{line}" in kiosk.wait_for("fault", part="content")["message"]
        kiosk.wait_for("screen", name="problem")
        picture = screen.wait_until_still()
        kiosk.stop()
        return picture

    # No test can read the screen, but only the line's number can make these two differ.
    third, seventh = picture_for(3), picture_for(7)
    left, top, right, bottom = ImageChops.difference(third, seventh).getbbox()
    assert bottom - top < third.height / 8
    darkest, brightest = third.crop((left, top, right, bottom)).convert("L").getextrema()
    assert brightest - darkest > 120
