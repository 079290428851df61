// Choosing, ordering and trimming clips.
import { useRef, useState } from "react";
import { apiUrl, type ShowFile } from "../state/api";
import type { Cursor } from "../state/cursor";
import { addFiles } from "../state/upload";
import { useAnswer, useDraft } from "../state/use-session";
import { entriesOf, isByLanguage, secondsOf, textOf, timeText, type Value } from "../state/values";
import { Button, FileButton, More, Thumbnail } from "./basics";
import { append, Choice, clipKinds, FileField, InEachLanguage, ListField, TextField } from "./fields";

function firstName(value: Value | undefined): string {
    return textOf(isByLanguage(value) ? entriesOf(value)[0]?.[1] : value);
}

/** Two handles over the clip. A browser that cannot play it shows the frame at the handle instead. */
function Trimmer({ clip, file }: { clip: Cursor; file: ShowFile }): JSX.Element | null {
    const length =
        useAnswer<{ seconds: number }>("length", { name: file.name, version: file.version }).answer
            ?.seconds ?? 0;
    const player = useRef<HTMLVideoElement>(null);
    const [dragged, setDragged] = useState<{ end: "from" | "to"; seconds: number }>();
    const [stillAt, setStillAt] = useState<number>();
    const [plays, setPlays] = useState(true);
    if (length <= 0) return null;
    const times = {
        from: secondsOf(clip.key("from").value) ?? 0,
        to: Math.min(length, secondsOf(clip.key("to").value) ?? length),
    };
    if (dragged) times[dragged.end] = dragged.seconds;

    const drag = (end: "from" | "to", wanted: number) => {
        const shortest = Math.min(0.5, length);
        const seconds =
            end === "from"
                ? Math.max(0, Math.min(wanted, times.to - shortest))
                : Math.min(length, Math.max(wanted, times.from + shortest));
        setDragged({ end, seconds });
        if (player.current)
            player.current.currentTime =
                end === "from" ? seconds : Math.max(times.from, seconds - (player.current.paused ? 0.1 : 1));
    };
    const drop = () => {
        if (!dragged) return;
        const isWhole = dragged.end === "from" ? dragged.seconds < 0.05 : dragged.seconds > length - 0.1;
        clip.key(dragged.end).update(() => (isWhole ? undefined : timeText(dragged.seconds)), {
            name: "Trim a clip",
            group: clip.path + dragged.end,
        });
        setStillAt(Math.min(dragged.seconds, length - 0.1));
        setDragged(undefined);
    };
    const keepWithin = ({ currentTarget: video }: { currentTarget: HTMLVideoElement }) => {
        if (!video.paused && (video.currentTime >= times.to || video.currentTime < times.from - 0.3))
            video.currentTime = times.from;
    };
    const percent = (seconds: number) => `${(100 * seconds) / length}%`;
    return (
        <div className="trimmer">
            {plays ? (
                // biome-ignore lint/a11y/useMediaCaption: it is the owner's own clip, which may have no captions yet
                <video
                    ref={player}
                    className={file.kind}
                    src={`${apiUrl("clip", { name: file.name, version: file.version })}#t=${secondsOf(clip.key("from").value) ?? 0.001}`}
                    controls
                    playsInline
                    preload="metadata"
                    aria-label={file.name}
                    onTimeUpdate={keepWithin}
                    onError={() => setPlays(false)}
                    onLoadedMetadata={({ currentTarget }) =>
                        setPlays(file.kind === "sound" || currentTarget.videoWidth > 0)
                    }
                />
            ) : (
                <>
                    {file.kind === "video" && (
                        <img
                            src={apiUrl("picture", {
                                name: file.name,
                                version: file.version,
                                at: String(stillAt ?? times.from),
                            })}
                            alt="The frame at the handle that was last moved"
                        />
                    )}
                    <p className="hint">This browser cannot play this kind of file, but the kiosk can.</p>
                </>
            )}
            <div className="range">
                <span className="track">
                    <span style={{ left: percent(times.from), width: percent(times.to - times.from) }} />
                </span>
                {(["from", "to"] as const).map((end) => (
                    <input
                        key={end}
                        type="range"
                        max={Math.ceil(10 * length) / 10}
                        step={0.1}
                        value={times[end]}
                        aria-label={end === "from" ? "Start" : "End"}
                        aria-valuetext={timeText(times[end])}
                        onChange={({ target }) => drag(end, target.valueAsNumber)}
                        onPointerUp={drop}
                        onKeyUp={drop}
                        onBlur={drop}
                    />
                ))}
            </div>
            <div className="columns narrow">
                <TextField at={clip.key("from")} label="Start at" placeholder="0:00" />
                <TextField at={clip.key("to")} label="End at" placeholder={timeText(length)} />
            </div>
        </div>
    );
}

/** The keys that say how a file is played. They stand in a clip's map, or in its item's. */
export function ClipOptions({ clip, name }: { clip: Cursor; name: Value | undefined }): JSX.Element {
    const file = useDraft().draft.files.find(
        (each) => each.name.toLowerCase() === firstName(name).toLowerCase(),
    );
    if (file?.kind === "picture")
        return <TextField at={clip.key("seconds")} label="Seconds on screen" placeholder="8" numeric />;
    return (
        <>
            {file && <Trimmer key={file.name} clip={clip} file={file} />}
            <InEachLanguage at={clip.key("captions")} label="Captions">
                {(at, label) => <FileField at={at} label={label} kinds={["captions"]} none="By file name" />}
            </InEachLanguage>
            <TextField
                at={clip.key("volume")}
                label="Volume, in percent"
                placeholder="As loud as the others"
                numeric
            />
        </>
    );
}

/** One clip, which may be absent. `options` is where its options stand, if not beside its name. */
export function ClipField({
    at,
    label,
    options,
    isOpen,
}: {
    at: Cursor;
    label: string;
    options?: Cursor;
    isOpen?: boolean;
}): JSX.Element {
    const { draft } = useDraft();
    const clip = at.spelledOut("play");
    const play = clip.key("play");
    // Without a file there is no clip, whatever options it had.
    const file = at.view(
        "play",
        (value) =>
            typeof value === "string" || isByLanguage(value)
                ? value
                : entriesOf(value).find(([key]) => key.toLowerCase() === "play")?.[1],
        (inner, outer) =>
            inner === undefined || typeof outer === "string" || isByLanguage(outer) || !outer
                ? inner
                : {
                      entries: entriesOf(outer).map(([key, value]) => [
                          key,
                          key.toLowerCase() === "play" ? inner : value,
                      ]),
                  },
    );
    const name = firstName(play.value);
    const details = <ClipOptions clip={options ?? clip} name={play.value} />;
    return (
        <div className="stack">
            <div className="clip">
                {name && (
                    <Thumbnail
                        name={name}
                        version={draft.files.find((each) => each.name === name)?.version}
                    />
                )}
                <InEachLanguage at={file} label={label}>
                    {(each, text, language) => (
                        <FileField
                            at={each}
                            label={text}
                            kinds={clipKinds}
                            none={name && language ? "The same" : "None"}
                        />
                    )}
                </InEachLanguage>
            </div>
            {name &&
                (isOpen ? details : <More title={`Length, captions and volume of ${name}`}>{details}</More>)}
        </div>
    );
}

/** Clips that are played in turn. */
export function ClipList({
    at,
    thing,
    least,
    onlyOptions,
}: {
    at: Cursor;
    thing: string;
    least?: number;
    onlyOptions?: Cursor;
}): JSX.Element {
    const { session, draft } = useDraft();
    const [isChoosing, setChoosing] = useState(false);
    const list = at.list();
    const isAlone = Array.isArray(list.value) && list.value.length === 1;
    const chooser = list.view(
        "",
        () => undefined,
        (inner, outer) => [...(Array.isArray(outer) ? outer : []), ...(inner ? [inner] : [])],
    );
    return (
        <>
            <ListField at={list} thing={thing} ordered least={least}>
                {(item, name) => (
                    <ClipField
                        at={item}
                        label={name}
                        options={
                            isAlone && !(entriesOf(item.value).length > 0 && !isByLanguage(item.value))
                                ? onlyOptions
                                : undefined
                        }
                        isOpen={isAlone && onlyOptions !== undefined}
                    />
                )}
            </ListField>
            <div className="row">
                <FileButton
                    icon="add"
                    many
                    onChosen={async (chosen) =>
                        append(list, await addFiles(session, chosen), `Add a ${thing}`)
                    }
                >
                    Upload another {thing}
                </FileButton>
                <Button onClick={() => setChoosing(!isChoosing)}>Use one from the show</Button>
            </div>
            {isChoosing && (
                <Choice
                    at={chooser}
                    label={`The ${thing} to add`}
                    options={[
                        ["", "Choose…"],
                        ...draft.files
                            .filter(({ kind }) => clipKinds.includes(kind))
                            .map(({ name }): [string, string] => [name, name]),
                    ]}
                />
            )}
        </>
    );
}
