# A small show in the gallery style and two languages. The museum and its objects are invented, and the Welsh is
# model-translated.
version: 1
languages: [cy, en]
two_languages: yes
title: {cy: Amgueddfa’r Cwm, en: The Valley Museum}
theme:
  style: gallery
  logo: logo.svg
games: []
text:
  idle_hint: {cy: Dangoswch gerdyn i’r camera, en: Show a card to the camera}
codes:
  1987.12:
    label: {cy: Lamp y glöwr, en: Miner’s lamp}
    about:
      cy: Roedd y fflam yn tyfu’n las pan oedd nwy yn yr aer. Rhybuddiai’r glöwr cyn iddo allu arogli dim.
      en: Its flame grew tall and blue when there was gas in the air. It warned the miner of what he could not smell.
    credit: {cy: "Pres a gwydr, tua 1910", en: "Brass and glass, about 1910"}
    play: [lamp.svg, lamp-flame.svg]
  1992.3:
    label: {cy: Llwy garu, en: Love spoon}
    about:
      cy: Wedi’i cherfio o un darn o bren, yn anrheg i gariad. Ni chafodd erioed ei defnyddio i fwyta.
      en: Carved from one piece of wood, as a gift for a sweetheart. It was never used for eating.
    credit: {cy: "Sycamorwydd, tua 1850", en: "Sycamore, about 1850"}
    play: spoon.svg
  2004.7:
    label: {cy: Jwg laeth, en: Milk jug}
    about:
      cy: Roedd y jygiau gorau yn hongian ar y ddresel, ac yn dod i lawr ar y Sul yn unig.
      en: The best jugs hung on the dresser, and came down only on Sundays.
    credit: {cy: "Priddlestr, tua 1880", en: "Earthenware, about 1880"}
    play: jug.svg
  LARGE: {command: large-text}
  STOP: {command: stop}
