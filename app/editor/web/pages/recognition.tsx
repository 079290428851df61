// How the kiosk knows an item: by its tag, its barcode or its cover.
import { useEffect, useRef, useState } from "react";
import { Button, Dialog, FileButton, Panel, Thumbnail } from "../parts/basics";
import { append, Field, FileField, ListField, orEmpty, TextField } from "../parts/fields";
import { post } from "../state/api";
import type { Cursor } from "../state/cursor";
import { addFiles, type Chosen, sendFiles } from "../state/upload";
import { linkTo, useAnswer, useDraft } from "../state/use-session";
import { type Entry, entriesOf } from "../state/values";

type Seen = { text: string; by: "qr" | "barcode" | "picture"; listed?: boolean };

function Capture({ onSeen, onClose }: { onSeen: (seen: Seen) => void; onClose: () => void }): JSX.Element {
    const seen = useAnswer<Seen | null>("capture", {}, 400).answer;
    const report = useRef(onSeen);
    report.current = onSeen;
    useEffect(() => (seen ? report.current(seen) : undefined), [seen]);
    useEffect(() => () => void post("capture", { on: false }).catch(() => undefined), []);
    return (
        <Dialog title="Show it to the kiosk" onClose={onClose}>
            <p>
                Hold the tag or barcode up to the kiosk's camera, within a minute. Only its text comes here,
                and no picture.
            </p>
            <progress aria-label="Waiting" />
        </Dialog>
    );
}

function NewTag({ code, text, onClose }: { code: string; text: string; onClose: () => void }): JSX.Element {
    const { session } = useDraft();
    const [wanted, setWanted] = useState(text);
    const rename = async () => {
        const renamed = ([key, value]: Entry): Entry =>
            key === code ? [wanted.trim(), value, code] : [key, value];
        const change = (map: Cursor["value"]) => ({
            entries: entriesOf(map).map(
                ([key, value]): Entry => [
                    key,
                    key.toLowerCase() === "codes" ? { entries: entriesOf(value).map(renamed) } : value,
                ],
            ),
        });
        onClose();
        if (await session.edit("map", change, { name: "Change a tag" }))
            location.replace(linkTo("items", wanted.trim()));
    };
    return (
        <Dialog title="Use another tag" onClose={onClose}>
            <Field
                label="The text in the tag"
                hint={`A card that is printed with “${code}” will stop working once you publish.`}
            >
                {(ids) => (
                    <input {...ids} value={wanted} onChange={({ target }) => setWanted(target.value)} />
                )}
            </Field>
            <div>
                <Button kind="main" disabled={!wanted.trim() || wanted === code} onClick={rename}>
                    Use this tag
                </Button>
            </div>
        </Dialog>
    );
}

export function Recognition({ code, entry }: { code: string; entry: Cursor }): JSX.Element {
    const { session, draft, vocabulary } = useDraft();
    const [isCapturing, setCapturing] = useState(false);
    const [newTag, setNewTag] = useState<string>();
    const barcodes = entry.key("barcode").list();
    const covers = entry.key("looks_like").list();
    const use = ({ text, by, listed }: Seen) => {
        setCapturing(false);
        const owner = draft.cards.find((card) => card.code === text && (listed || by === "qr"));
        if (owner) session.notify({ text: `That already starts “${owner.label}”.` });
        else if (by === "qr") setNewTag(text);
        else {
            append(barcodes, [text], "Add a barcode");
            session.notify({ text: `Added the barcode ${text}.`, canUndo: true });
        }
    };
    const scan = (chosen: Chosen[]) =>
        session.attempt(async () => {
            const { files, leftOut } = await sendFiles(session, chosen);
            if (leftOut[0]) throw new Error(leftOut[0]);
            use(await post<Seen>("scan", { files }));
        });
    return (
        <Panel
            title="What starts it"
            hint="Its printed card always does. So can a tag that it has already, its barcode, or its cover."
        >
            <div className="row spread">
                <span>
                    Its tag says <code>{code}</code>
                </span>
                <Button onClick={() => setNewTag(code)}>Change the tag</Button>
            </div>
            <ListField at={barcodes} thing="barcode">
                {(item, name) => <TextField at={orEmpty(item)} label={name} />}
            </ListField>
            <ListField at={covers} thing="cover">
                {(item, name) => (
                    <div className="clip">
                        <Thumbnail name={item.text} fallback="alert" />
                        <FileField at={item} label={name} kinds={["picture"]} />
                    </div>
                )}
            </ListField>
            <div className="row">
                {vocabulary.hasKiosk && (
                    <Button
                        icon="camera"
                        onClick={async () =>
                            setCapturing(
                                (await session.attempt(() => post("capture", { on: true }))) !== undefined,
                            )
                        }
                    >
                        Show a code to the kiosk
                    </Button>
                )}
                <FileButton icon="add" accept="image/*" onChosen={scan}>
                    Photo of a tag or barcode
                </FileButton>
                <FileButton
                    icon="add"
                    accept="image/*"
                    onChosen={async (chosen) =>
                        append(covers, await addFiles(session, chosen), "Add a cover")
                    }
                >
                    Photo of its cover
                </FileButton>
                <Button icon="add" onClick={() => append(barcodes, [""], "Add a barcode")}>
                    Type a barcode
                </Button>
            </div>
            {isCapturing && <Capture onSeen={use} onClose={() => setCapturing(false)} />}
            {newTag !== undefined && (
                <NewTag code={code} text={newTag} onClose={() => setNewTag(undefined)} />
            )}
        </Panel>
    );
}
