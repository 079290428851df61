import { useRef, useState } from "react";
import { Button, More, Panel } from "../parts/basics";
import {
    Choice,
    ColourField,
    FileField,
    hexOf,
    ListField,
    orEmpty,
    TextField,
    Tick,
    YesOrNo,
} from "../parts/fields";
import { Sounds } from "../parts/sounds";
import type { Cursor } from "../state/cursor";
import { useDraft } from "../state/use-session";
import { type Entry, entriesOf, listOf, mapping, textOf, type Value } from "../state/values";

const columns = 12;
const rowCount = 10;
const usualColours = ["#ff6b6b", "#ffc24b", "#8bd450", "#2ec4b6", "#5bc0f8", "#9b7ede", "#ff5fa2"];

/** Each cell's colour, counted from 1, or 0 for a gap. games/breakout/config.cpp reads a level in the same way. */
function cellsOf(level: Value | undefined): number[] {
    const rows = listOf(level).flatMap((part) => textOf(part).replace(/\n+$/, "").split("\n"));
    return Array.from({ length: rowCount * columns }, (_, cell) => {
        const row = Math.floor(cell / columns);
        const signs = [...(rows[row] ?? "")];
        const sign = signs[(cell % columns) - Math.floor((columns - signs.length) / 2)] ?? ".";
        return ".-_ 0".includes(sign) ? 0 : Number(sign) || 1 + (row % 9);
    });
}

function levelOf(cells: number[]): Value {
    const rows = Array.from({ length: rowCount }, (_, row) =>
        cells
            .slice(row * columns, (row + 1) * columns)
            .join("")
            .replace(/0/g, "."),
    );
    while (rows.length > 1 && !/\d/.test(rows[rows.length - 1] ?? "")) rows.pop();
    return rows;
}

/** Drag, click, or use the arrow keys and Space. */
function LevelPainter({ at, name, colours }: { at: Cursor; name: string; colours: string[] }): JSX.Element {
    const [brush, setBrush] = useState(1);
    const [stroke, setStroke] = useState<number[]>();
    const [focus, setFocus] = useState(0);
    const wall = useRef<HTMLFieldSetElement>(null);
    const cells = stroke ?? cellsOf(at.value);
    const painted = (cell: number) => cells.map((colour, index) => (index === cell ? brush : colour));
    const save = (all: number[]) => at.set(levelOf(all), "Paint a level");
    const paintAt = ({ clientX, clientY }: { clientX: number; clientY: number }) => {
        const cell = document.elementFromPoint(clientX, clientY);
        if (cell instanceof HTMLElement && cell.parentElement === wall.current && cell.dataset.cell)
            setStroke(painted(Number(cell.dataset.cell)));
    };
    const finish = () => {
        if (stroke) save(stroke);
        setStroke(undefined);
    };
    const fill = (colour: number) => ({
        background: colour ? colours[(colour - 1) % colours.length] : undefined,
    });
    return (
        <>
            <div className="row tight">
                <b className="level-name">{name}</b>
                {[...colours.slice(0, 9).map((_, index) => index + 1), 0].map((colour) => (
                    <button
                        key={colour}
                        type="button"
                        className="swatch"
                        style={fill(colour)}
                        aria-pressed={brush === colour}
                        aria-label={colour ? `Paint with colour ${colour}` : "Rub out"}
                        onClick={() => setBrush(colour)}
                    >
                        {colour || "×"}
                    </button>
                ))}
            </div>
            <fieldset
                ref={wall}
                className="wall"
                aria-label={name}
                onPointerDown={paintAt}
                onPointerMove={(event) => stroke && paintAt(event)}
                onPointerUp={finish}
                onPointerLeave={finish}
                onKeyDown={(event) => {
                    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
                        event.key
                    ];
                    const next = step && wall.current?.children[focus + step];
                    if (!(next instanceof HTMLElement)) return;
                    event.preventDefault();
                    next.focus();
                }}
            >
                {cells.map((colour, cell) => {
                    const place = `Row ${Math.floor(cell / columns) + 1}, brick ${(cell % columns) + 1}`;
                    return (
                        <button
                            key={place}
                            type="button"
                            data-cell={cell}
                            style={fill(colour)}
                            tabIndex={cell === focus ? 0 : -1}
                            aria-label={`${place}: ${colour ? `colour ${colour}` : "gap"}`}
                            onFocus={() => setFocus(cell)}
                            onClick={({ detail }) => detail === 0 && save(painted(cell))}
                        >
                            {colour || ""}
                        </button>
                    );
                })}
            </fieldset>
        </>
    );
}

/** A list that goes when it is empty, and is never shortened to its one item. */
function wholeList(at: Cursor): Cursor {
    return at.view("", listOf, (inner) => (listOf(inner).length > 0 ? inner : undefined));
}

function Breakout({ game }: { game: Cursor }): JSX.Element {
    const own = listOf(game.key("colours").value).map((colour) => hexOf(textOf(colour)));
    return (
        <>
            <div className="columns">
                <Choice
                    at={game.key("difficulty")}
                    label="Difficulty"
                    options={[
                        ["", "Adapts to each player"],
                        ["kids", "Kids"],
                        ["normal", "Normal"],
                        ["hard", "Hard"],
                    ]}
                />
                <TextField at={game.key("lives")} label="Lives" placeholder="3" numeric />
            </div>
            <YesOrNo at={game.key("quick")} label="A game lasts about 90 seconds" />
            <YesOrNo at={game.key("bonuses")} label="Bonuses fall from the bricks" usual />
            <p className="hint">Levels that you paint take the place of Curio's three.</p>
            <ListField at={wholeList(game.key("levels"))} thing="level" ordered fresh={["111111111111"]}>
                {(level, name) => (
                    <LevelPainter at={level} name={name} colours={own.length > 0 ? own : usualColours} />
                )}
            </ListField>
            <More title="Colours of the bricks">
                <ListField
                    at={wholeList(game.key("colours"))}
                    thing="colour"
                    fresh={usualColours[own.length % usualColours.length]}
                >
                    {(colour, name) => <ColourField at={colour} label={name} usual="#ffffff" />}
                </ListField>
            </More>
        </>
    );
}

function Numbers({ at, label, parts }: { at: Cursor; label: string; parts: string[] }): JSX.Element {
    return (
        <div className="columns narrow">
            {parts.map((part, index) => (
                <TextField key={part} at={orEmpty(at.item(index))} label={`${label}: ${part}`} />
            ))}
        </div>
    );
}

const pose = ["metres across", "metres down", "degrees"];

function Parking({ game }: { game: Cursor }): JSX.Element {
    const fresh = mapping({
        name: "Our car park",
        start: ["4", "10", "90"],
        bay: ["18", "3", "0"],
        cars: [
            ["15", "3", "0"],
            ["21", "3", "0"],
        ],
    });
    return (
        <ListField at={wholeList(game.key("lots"))} thing="car park" fresh={fresh}>
            {(lot, name) => (
                <>
                    <TextField at={lot.key("name")} label={name} hint="It is 28 metres across and 13 down." />
                    <Numbers at={lot.key("start")} label="Start" parts={pose} />
                    <Numbers at={lot.key("bay")} label="Bay" parts={pose} />
                    <div className="columns narrow">
                        <TextField at={lot.key("bay_length")} label="Length of the bay" numeric />
                        <TextField at={lot.key("bay_width")} label="Width of the bay" numeric />
                    </div>
                    <ListField at={wholeList(lot.key("cars"))} thing="parked car" fresh={["9", "3", "0"]}>
                        {(car, carName) => <Numbers at={car} label={carName} parts={pose} />}
                    </ListField>
                </>
            )}
        </ListField>
    );
}

function Drive({ game }: { game: Cursor }): JSX.Element {
    const points = [
        [0, 0],
        [120, 0],
        [160, 70],
        [90, 130],
        [-10, 110],
        [-50, 45],
    ].map((point) => point.map(String));
    return (
        <>
            <TextField at={game.key("laps")} label="Laps" placeholder="3" numeric />
            <ListField
                at={wholeList(game.key("tracks"))}
                thing="track"
                fresh={mapping({ name: "Our track", centre_line: points })}
            >
                {(track, name) => (
                    <>
                        <TextField
                            at={track.key("name")}
                            label={name}
                            hint="The road is a smooth loop through its points."
                        />
                        <ListField
                            at={wholeList(track.key("centre_line"))}
                            thing="point"
                            ordered
                            least={3}
                            fresh={["-30", "10"]}
                        >
                            {(point, pointName) => (
                                <Numbers at={point} label={pointName} parts={pose.slice(0, 2)} />
                            )}
                        </ListField>
                        <div className="columns">
                            <FileField
                                at={track.key("height_map")}
                                label="Picture of the hills: white is high"
                                kinds={["picture"]}
                            />
                            <TextField
                                at={track.key("hills")}
                                label="Height of the hills, in metres"
                                placeholder="20"
                                numeric
                            />
                        </div>
                    </>
                )}
            </ListField>
        </>
    );
}

const forms = { breakout: Breakout, parking: Parking, drive: Drive };

export function Games(): JSX.Element {
    const { session, vocabulary } = useDraft();
    // A name, a list of names and maps, or a map: each is read as a map.
    const asEntries = (value: Value | undefined) =>
        listOf(value).flatMap((each): Entry[] =>
            typeof each === "string" ? [[each, null]] : entriesOf(each),
        );
    const games = session
        .cursor("map")
        .key("games")
        .view(
            "",
            (value) => ({ entries: asEntries(value === undefined ? "breakout" : value) }),
            (inner) =>
                entriesOf(inner).some(([, options]) => options !== null)
                    ? inner
                    : entriesOf(inner).map(([name]) => name),
        );
    return (
        <Panel
            title="Games"
            hint="Visitors start these by holding up the ball. A card under Items can start any game."
        >
            {Object.entries(forms).map(([name, Form]) => {
                const game = games.key(name);
                const title = vocabulary.phrases[name] ?? name;
                return (
                    <div className="stack" key={name}>
                        <Tick
                            label={title}
                            checked={game.value !== undefined}
                            onChange={(on) =>
                                game.set(on ? null : undefined, `Turn ${title} ${on ? "on" : "off"}`)
                            }
                        />
                        {game.value !== undefined && (
                            <More title={`Options for ${title}`}>
                                <Form game={game.kept()} />
                                <FileField
                                    at={game.kept().key("title_picture")}
                                    label="Picture on its title screen"
                                    kinds={["picture"]}
                                    none="Curio's own"
                                />
                                <ListField
                                    at={game.kept().key("dancer").list()}
                                    thing="picture of the dancer"
                                    ordered
                                >
                                    {(picture, pictureName) => (
                                        <FileField at={picture} label={pictureName} kinds={["picture"]} />
                                    )}
                                </ListField>
                                <div>
                                    <Button
                                        icon="add"
                                        onClick={() =>
                                            game
                                                .kept()
                                                .key("dancer")
                                                .update((all) => [...listOf(all), ""], {
                                                    name: "Add a dancer",
                                                })
                                        }
                                    >
                                        Add a picture that dances for a winner
                                    </Button>
                                </div>
                                <Sounds at={game.kept().key("sounds")} owner={name} />
                            </More>
                        )}
                    </div>
                );
            })}
        </Panel>
    );
}
