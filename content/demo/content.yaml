# Curio's demo show. To make your own, copy this folder and change this file.
#
# A show is one folder: this file, and the clips that it names.
# Curio ignores everything after a #. Indent with spaces, never with tabs.
# Leave out any line that you do not need.

version: 1
title: A box of curious things

# Plays once, when the kiosk starts.
intro: intro.mp4

# These play in turn while the kiosk waits for a visitor. One clip is enough.
idle:
  - idle-1.mp4
  - idle-2.mp4

# Plays when someone shows a code that is not listed below.
unknown: unknown.mp4

# Whenever someone moves, the idle clips give way to a mirror with bubbles to pop.
theme: {mirror: large}

# The games that the ball can start. With more than one, visitors get a choice.
games:
  breakout: {quick: yes}   # over in a minute and a half
  parking:
  drive:

# What each code does. An entry starts with the text inside the QR code, exactly as written.
#   label: the name that visitors see
#   play:  the clip
# For captions, put a .srt file of the same name beside the clip: moon.srt goes with moon.mp4.
codes:
  MOON:
    label: The Moon
    play: moon.mp4

  FOSSIL:
    label: Ammonite
    play: ammonite.mp4

  BEE:
    label: Honeybee
    play: bee.mp4

  COMPASS:
    label: Compass
    play: compass.mp4

  # This needs no tag: the kiosk knows the postcard when it sees it. A book could have "barcode:" and its ISBN.
  POSTCARD:
    label: Curio Cove
    about: No tag at all. One picture is enough for the kiosk to know a postcard, a painting or a book.
    play: postcard.jpg
    looks_like: postcard.jpg

  # A card can start a game...
  PLAY: {label: Breakout, game: breakout}

  # ...or a hunt or a quiz from below...
  HUNT: {hunt: curios}
  QUIZ: {quiz: curios}

  # ...or give a command. This one plays the intro again.
  RESET: {label: Start again, command: reset}

  PARK: {label: Parking, game: parking}
  DRIVE: {label: Drive, game: drive}

hunts:
  curios:
    label: Treasure hunt
    find:
      - BEE
      - {code: MOON, clue: It shines at night}
      - POSTCARD

quizzes:
  curios:
    label: Curious quiz
    length: 3
    questions:
      - {ask: "Which one makes honey?", answer: BEE}
      - {ask: "Which one goes round the Earth?", answer: MOON}
      - {ask: "Which one always points north?", answer: COMPASS}
      - {ask: "Which one has turned to stone?", answer: FOSSIL, hint: It was once a shell}
      - {ask: "Which one would you send from the seaside?", answer: POSTCARD}
