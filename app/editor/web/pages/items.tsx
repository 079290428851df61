import { memo, useCallback, useDeferredValue, useState } from "react";
import { Button, Dialog, FileButton, Icon, type IconName, Page, Thumbnail } from "../parts/basics";
import { Choice, Field, languageName, type Option, useChoice, Wording } from "../parts/fields";
import type { Card } from "../state/api";
import { edited } from "../state/cursor";
import type { Session } from "../state/session";
import { addItems, counted } from "../state/upload";
import { linkTo, useDraft } from "../state/use-session";
import { entriesOf, isMapping, mapping, textOf, unlessEmpty, type Value } from "../state/values";
import { PrintForm } from "./cards";

export function removeCards(session: Session, codes: Set<string>, act: string): void {
    const cards = session.cursor("map").key("codes").kept();
    cards.update((all) => ({ entries: entriesOf(all).filter(([code]) => !codes.has(code)) }), { name: act });
    session.notify({ text: `${act}: done.`, canUndo: true });
}

function wordsIn(value: Value): string {
    return Array.isArray(value)
        ? value.map(wordsIn).join(" ")
        : isMapping(value)
          ? value.entries.map(([, each]) => wordsIn(each)).join(" ")
          : textOf(value);
}

function folded(text: string): string {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

type TileProps = Pick<Card, "code" | "label" | "file"> & {
    version?: string;
    icon: IconName;
    trouble?: "error" | "warning";
    isChosen: boolean;
    onToggle: (code: string) => void;
};

const Tile = memo(function Tile({
    code,
    label,
    file,
    version,
    icon,
    trouble,
    isChosen,
    onToggle,
}: TileProps) {
    return (
        <li className={isChosen ? "tile chosen" : "tile"}>
            <a href={linkTo("items", code)}>
                <Thumbnail name={icon === "sound" ? "" : file} version={version} fallback={icon} />
                <span dir="auto">{label}</span>
                {trouble && (
                    <span className={`count ${trouble}`}>
                        <Icon name="alert" />
                        {trouble === "error" ? "To mend" : "Look"}
                    </span>
                )}
            </a>
            <input
                type="checkbox"
                checked={isChosen}
                aria-label={`Choose ${label}`}
                onChange={() => onToggle(code)}
            />
        </li>
    );
});

function AddButtons(): JSX.Element {
    const { session } = useDraft();
    const onChosen = addItems.bind(null, session);
    return (
        <>
            <FileButton kind="main" icon="add" many onChosen={onChosen}>
                Add files
            </FileButton>
            <span className="mouse-only">
                <FileButton icon="folder" folder onChosen={onChosen}>
                    Add a folder
                </FileButton>
            </span>
            <span className="touch-only">
                <FileButton icon="camera" accept="video/*" capture onChosen={onChosen}>
                    Take a video
                </FileButton>
            </span>
        </>
    );
}

function ChangeMany({ codes, onClose }: { codes: Set<string>; onClose: () => void }): JSX.Element {
    const { session } = useDraft();
    const { languages } = session;
    const inEach = (key: string, name: string) =>
        languages.map(
            (language): Option => [
                `${key} ${language}`,
                languages.length > 1 ? `${name} in ${languageName(language)}` : name,
            ],
        );
    const options: Option[] = [
        ...inEach("credit", "Credit"),
        ...inEach("about", "Text"),
        ["volume", "Volume, in percent"],
        ["seconds", "Seconds that a picture stays"],
    ];
    const whatAt = useChoice(options[0]?.[0] ?? "");
    const what = whatAt.text;
    const [text, setText] = useState("");
    const apply = () => {
        const [key = "", language] = what.split(" ");
        const change = (entry: Value) =>
            edited(entry, (cursor) => {
                const field = cursor.spelledOut("play").key(key);
                (language ? field.inLanguage(language, languages) : field).set(unlessEmpty(text), "");
            }) ?? null;
        const act = `Change ${counted(codes.size, "item")}`;
        session
            .cursor("map")
            .key("codes")
            .update(
                (all) => ({
                    entries: entriesOf(all).map(([code, entry]) => [
                        code,
                        codes.has(code) ? change(entry) : entry,
                    ]),
                }),
                { name: act },
            );
        session.notify({ text: `${act}: done.`, canUndo: true });
        onClose();
    };
    return (
        <Dialog title={`Change ${counted(codes.size, "item")}`} onClose={onClose}>
            <Choice at={whatAt} label="What to change" options={options} />
            <Field label="To" hint="Leave it empty to remove it from them all.">
                {(ids) => <input {...ids} value={text} onChange={({ target }) => setText(target.value)} />}
            </Field>
            <div>
                <Button kind="main" onClick={apply}>
                    Change them
                </Button>
            </div>
        </Dialog>
    );
}

function ChosenBar({
    chosen,
    onChoose,
}: {
    chosen: Card[];
    onChoose: (codes: string[]) => void;
}): JSX.Element {
    const { session } = useDraft();
    const [dialog, setDialog] = useState("");
    const codes = new Set(chosen.map(({ code }) => code));
    const items = new Set(chosen.filter(({ file }) => file).map(({ code }) => code));
    const close = () => setDialog("");
    return (
        <div className="banner chosen-bar">
            <b>{chosen.length} chosen</b>
            <Button disabled={items.size === 0} onClick={() => setDialog("change")}>
                Change
            </Button>
            <Button onClick={() => setDialog("print")}>Print</Button>
            <Button
                kind="danger"
                onClick={() => removeCards(session, codes, `Remove ${counted(codes.size, "card")}`)}
            >
                Remove
            </Button>
            <Button kind="plain" icon="close" label="Choose none" onClick={() => onChoose([])} />
            {dialog === "change" && <ChangeMany codes={items} onClose={close} />}
            {dialog === "print" && (
                <Dialog title={`Print ${counted(codes.size, "card")}`} onClose={close}>
                    <PrintForm codes={[...codes]} />
                </Dialog>
            )}
        </div>
    );
}

function NewCard(): JSX.Element {
    const { session, draft, vocabulary } = useDraft();
    const options: Option[] = [
        ["", "Choose…"],
        ...["breakout", "parking", "drive"].map(
            (game): Option => [`game ${game}`, `Starts ${vocabulary.phrases[game]}`],
        ),
        ...(session.languages.length > 1 ? session.languages : []).map(
            (language): Option => [`language ${language}`, `Switches to ${languageName(language)}`],
        ),
        ...vocabulary.commands.map(([command, label]): Option => [`command ${command}`, label]),
    ];
    const add = (choice: string) => {
        const [key = "", value = ""] = choice.split(" ");
        let code = value.toUpperCase();
        for (let number = 2; draft.cards.some((card) => card.code === code); ++number)
            code = `${value.toUpperCase()}-${number}`;
        session
            .cursor("map")
            .key("codes")
            .named(code)
            .set(mapping({ [key]: value }), "Add a card");
        session.notify({ text: "Added a card.", canUndo: true });
    };
    const choiceAt = useChoice("");
    const choice = choiceAt.text;
    return (
        <div className="row with-upload">
            <Choice at={choiceAt} label="Another card for visitors" options={options} />
            <Button icon="add" disabled={!choice} onClick={() => add(choice)}>
                Add
            </Button>
        </div>
    );
}

function DemoBanner(): JSX.Element {
    const { session, draft } = useDraft();
    const clear = () => {
        const kept = new Set(draft.cards.filter(({ forStaff }) => forStaff).map(({ code }) => code));
        const emptied = (map: Value | undefined) =>
            edited(map, (cursor) => {
                for (const key of ["title", "intro", "idle", "unknown", "finale", "hunts", "quizzes"])
                    cursor.key(key).set(undefined, "");
                const stays = ([code, entry]: [string, Value, ...string[]]) =>
                    kept.has(code) || entriesOf(entry).some(([key]) => key === "game");
                cursor
                    .key("codes")
                    .update((all) => ({ entries: entriesOf(all).filter(stays) }), { name: "" });
            });
        void session.edit("map", emptied, { name: "Clear the demo" });
    };
    return (
        <p className="banner">
            <span>This is Curio's demo. Change it as you like, or clear it to start your own show.</span>
            <Button onClick={clear}>Clear the demo</Button>
        </p>
    );
}

export function ItemsPage(): JSX.Element {
    const { session, draft, problems } = useDraft();
    const [search, setSearch] = useState("");
    const [chosenCodes, setChosen] = useState(new Set<string>());
    const toggle = useCallback(
        (code: string) =>
            setChosen(
                (before) =>
                    new Set(
                        before.has(code) ? [...before].filter((each) => each !== code) : [...before, code],
                    ),
            ),
        [],
    );
    const words = folded(useDeferredValue(search)).split(/\s+/).filter(Boolean);
    const entries = new Map(
        entriesOf(session.cursor("map").key("codes").value).map(([code, entry]) => [code, entry]),
    );
    const files = new Map(draft.files.map((file) => [file.name, file]));
    const troubles = new Map(
        [...problems]
            .sort((a, b) => Number(a.error) - Number(b.error))
            .map(
                ({ keys, error }) => [keys?.[0] === "codes" && keys[1], error ? "error" : "warning"] as const,
            ),
    );
    const cards = draft.cards.filter(({ code, forStaff }) => !forStaff && entries.has(code));
    const shown = cards.filter(({ code, label }) =>
        words.every((word) =>
            folded(`${code} ${label} ${wordsIn(entries.get(code) ?? null)}`).includes(word),
        ),
    );
    const items = shown.filter(({ file }) => file);
    const chosen = cards.filter(({ code }) => chosenCodes.has(code));
    const grid = (some: Card[]) => (
        <ul className="grid">
            {some.map(({ code, label, file }) => (
                <Tile
                    key={code}
                    {...{ code, label, file }}
                    version={files.get(file)?.version}
                    icon={!file ? "star" : files.get(file)?.kind === "sound" ? "sound" : "alert"}
                    trouble={troubles.get(code)}
                    isChosen={chosenCodes.has(code)}
                    onToggle={toggle}
                />
            ))}
        </ul>
    );
    return (
        <Page title="Items">
            {draft.isDemo && cards.some(({ file }) => file) && <DemoBanner />}
            {cards.some(({ file }) => file) ? (
                <>
                    <div className="row">
                        <AddButtons />
                        <input
                            type="search"
                            className="search"
                            aria-label="Search"
                            placeholder="Search"
                            value={search}
                            onChange={({ target }) => setSearch(target.value)}
                        />
                    </div>
                    <div className="row spread">
                        <output>{counted(items.length, "item")}</output>
                        <Button
                            kind="plain"
                            onClick={() => setChosen(new Set(items.map(({ code }) => code)))}
                        >
                            Choose all {words.length > 0 && "of these"}
                        </Button>
                    </div>
                    {grid(items)}
                </>
            ) : (
                <div className="empty">
                    <Icon name="star" />
                    <h2>Add your videos, photos and sounds</h2>
                    <p>
                        Drop them here, in a folder if you like. Each becomes an item with a card. A
                        spreadsheet can give their names.
                    </p>
                    <div className="row">
                        <AddButtons />
                    </div>
                    <p className="hint">Then press Publish, and print the cards.</p>
                </div>
            )}
            {!cards.some(({ file }) => file) && (
                <Wording
                    at={session.cursor("map").key("title")}
                    label="The show's title"
                    hint="Visitors see it, and it is printed with the cards."
                />
            )}
            <h2>Other cards</h2>
            <div className="small-tiles">{grid(shown.filter(({ file }) => !file))}</div>
            <NewCard />
            {chosen.length > 0 && (
                <ChosenBar chosen={chosen} onChoose={(codes) => setChosen(new Set(codes))} />
            )}
        </Page>
    );
}
