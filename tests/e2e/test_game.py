"""A ball in front of the camera plays breakout."""

import json

import numpy
from PIL import ImageColor

from support.footage import card
from support.sound import count_sounds
from support.waiting import wait_until

PADDLE = "#ff5fa2"


def paddle_x(screen):
    """From 0 to 1 across the screen, or None if no paddle is drawn."""
    pixels = numpy.asarray(screen.picture(), dtype=int)
    bottom = pixels[int(0.85 * len(pixels)):]
    paddle = (abs(bottom - ImageColor.getrgb(PADDLE)) < 30).all(axis=2)
    row = paddle[paddle.sum(axis=1).argmax()]
    return numpy.flatnonzero(row).mean() / len(row) if row.mean() > 0.05 else None


def wait_for_paddle(screen, left, right):
    wait_until(lambda: left < (paddle_x(screen) or -1) < right, f"the paddle between {left} and {right}")


def test_a_real_ball_steers_the_paddle_and_the_game_is_heard(curio, show, screen, recording, shared):
    film = shared("data/ball/real/red-pendulum.mp4")
    sample = json.loads(film.with_suffix(".json").read_text())["sample"]
    show.map("games: [breakout]")  # no clips, so every sound is the game's

    kiosk = curio.start(show, "--game", "breakout", "--seed", 1,
                        "--sample", "{frame},{x},{y},{r}".format(**sample), camera=film, screen=screen)
    kiosk.wait_for("screen", name="play")
    counted_down = recording.length()
    kiosk.wait_for("game", phase="score")
    assert count_sounds(recording.between(0, counted_down)) >= 3
    assert count_sounds(recording.between(counted_down, recording.length() + 0.5)) >= 1

    # The ball swings from the camera's left and settles on its right. A mirror shows it the other way round.
    kiosk.wait_for("screen", name="paused")  # the film has ended
    steering = numpy.array([steer["x"] for steer in kiosk.seen("steer") if "x" in steer])
    assert steering[:10].max() > 0.75 and steering[-10:].max() < 0.25
    assert abs(numpy.diff(steering)).sum() > 2, "it follows the swings, and not only the drift"
    wait_for_paddle(screen, 0, 0.3)


def test_the_bot_watches_a_clip_of_the_demo_then_starts_breakout_and_scores(curio):
    kiosk = curio.start("--window", "640x360", "--seed", 1, camera="bot")
    kiosk.wait_for("play", role="intro")
    kiosk.wait_for("play", role="idle")
    code = kiosk.wait_for("code", known=True)
    began = kiosk.wait_for("play", role="item", code=code["text"])
    assert kiosk.wait_for("screen", name="idle")["t"] - began["t"] > 8, "the clip plays to its end"
    kiosk.wait_for("screen", name="countdown")
    assert kiosk.wait_for("game", name="breakout", phase="score")["score"] > 0
    kiosk.stop()
    assert len(kiosk.seen("code")) == 1, "the ball started the game, not a card"
    assert [fault for fault in kiosk.seen("fault") if fault["part"] != "midi"] == []


def test_with_sim_the_keys_show_cards_and_the_mouse_plays(curio, show, screen):
    show.clip("item.mp4", "lime")
    show.map("codes: {ITEM: item.mp4}")
    curio.settings("game_timeout: 5")
    screen.point_at(0.1, 0.5)

    kiosk = curio.start(show, camera="sim", screen=screen)
    kiosk.wait_for("ready")
    with screen.holding("1"):
        kiosk.wait_for("play", code="ITEM")
    kiosk.wait_for("screen", name="idle")

    def enter_the_ring():
        for x, seconds in ((0.1, 1), (0.5, 4)):
            screen.point_at(x, 0.5)
            if kiosk.sees_within(seconds, "screen", name="title"):
                return True

    wait_until(enter_the_ring, "the ring to start a game")
    kiosk.wait_for("screen", name="countdown")

    # The paddle reaches each wall while the ball is still well inside the picture.
    screen.point_at(0.88, 0.5)
    kiosk.wait_for("steer", x=1)
    wait_for_paddle(screen, 0.75, 1)
    screen.point_at(0.12, 0.5)
    kiosk.wait_for("steer", x=0)
    wait_for_paddle(screen, 0, 0.25)

    kiosk.wait_for("game", phase="over", won=False)  # abandoned
    kiosk.wait_for("screen", name="idle")


def test_a_card_starts_a_game_which_pauses_while_there_is_no_ball(curio, show, tmp_path):
    show.map("codes: {PLAY: {game: breakout}}")
    card("PLAY").save(tmp_path / "card.png")

    kiosk = curio.start(show, camera=tmp_path / "card.png")
    kiosk.wait_for("code", text="PLAY")
    kiosk.wait_for("screen", name="title")
    kiosk.wait_for("steer", lost=True)
    kiosk.wait_for("screen", name="paused")
