"""Codes play their clips, and bad content never stops the show."""

import json

from PIL import Image

from support.footage import camera_film


def test_real_photos_of_codes_play_the_right_clips(curio, show, screen, shared, tmp_path):
    photos = shared("data/qr")
    truth = json.loads((photos / "truth.json").read_text())
    colours = {"phone/1.png": "red", "cloth/15.png": "lime", "print/10.png": "blue"}
    for colour in (*colours.values(), "white"):
        show.clip(f"{colour}.mp4", colour, seconds=30)
    codes = {truth[photo][0]: f"{colour}.mp4" for photo, colour in colours.items()}
    show.map(json.dumps({"idle": "white.mp4", "codes": codes}))
    film = camera_film(tmp_path / "camera.mp4", (Image.open(photos / "none/01.png"), 1),
                       *((Image.open(photos / photo), 2) for photo in colours))

    kiosk = curio.start(show, camera=film, screen=screen)
    for photo, colour in colours.items():
        kiosk.wait_for("play", role="item", code=truth[photo][0], file=f"{colour}.mp4")
        screen.wait_for_colour(colour)
    kiosk.stop()
    assert [code.get("text") for code in kiosk.seen("code")] == list(codes)
