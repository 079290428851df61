"""Saving the map, or replacing a clip, updates the running kiosk."""


def test_a_saved_map_takes_over_and_a_broken_one_does_not(curio, show):
    show.clip("first.mp4", "red", seconds=60)
    show.clip("second.mp4", "blue")
    show.map("idle: first.mp4")
    kiosk = curio.start(show)
    kiosk.wait_for("play", file="first.mp4")

    show.map("idle: second.mp4")
    kiosk.wait_for("reload", ok=True)
    kiosk.wait_for("play", file="second.mp4")

    show.map("title: Mine\nidle: sub/third.mp4")
    assert "content.yaml:2:" in kiosk.wait_for("fault", part="content")["message"]
    kiosk.wait_for("reload", ok=False)
    kiosk.wait_for("play", file="second.mp4")

    (show.folder / "sub").mkdir()
    show.clip("third.mp4", "lime").rename(show.folder / "sub/third.mp4")
    kiosk.wait_for("reload", ok=True)
    kiosk.wait_for("play", file="sub/third.mp4")
    assert len(kiosk.seen("recovered", part="content")) == 1


def test_a_mistake_that_was_there_at_the_start_does_not_block_a_later_save(curio, show):
    show.clip("first.mp4", "red")
    show.clip("second.mp4", "blue")
    show.map("idle: first.mp4\ncodes: {A: gone.mp4}")
    kiosk = curio.start(show)
    kiosk.wait_for("play", file="first.mp4")

    show.map("title: Mine\nidle: second.mp4\ncodes: {A: gone.mp4}")
    kiosk.wait_for("reload", ok=True)
    kiosk.wait_for("play", file="second.mp4")

    show.map("idle: first.mp4\ncodes: {A: gone.mp4, B: gone.mp4}")
    kiosk.wait_for("reload", ok=False)
    assert kiosk.seen("recovered", part="content") == []


def test_a_replaced_clip_is_shown_and_other_files_change_nothing(curio, show, screen):
    show.clip("idle.mp4", "red")
    show.map("idle: idle.mp4\ngames: []")
    kiosk = curio.start(show, screen=screen)
    screen.wait_for_colour("red")

    (show.folder / "notes.txt").write_text("not part of the show")
    for _ in range(3):
        kiosk.wait_for("play")
    assert kiosk.seen("reload") == []

    show.clip("new.mp4", "blue").replace(show.folder / "idle.mp4")
    kiosk.wait_for("reload", ok=True)
    screen.wait_for_colour("blue")
