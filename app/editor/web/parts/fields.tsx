// Form fields. Each shows the value at a cursor, and saves every change to it.
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { FileKind } from "../state/api";
import { Cursor } from "../state/cursor";
import { addFiles } from "../state/upload";
import { useDraft } from "../state/use-session";
import { isYes, keyword, listOf, textOf, unlessEmpty, type Value } from "../state/values";
import { Button, FileButton } from "./basics";

export type FieldProps = { at: Cursor; label: string; hint?: string };
export type Option = [value: string, label: string];

const typingMilliseconds = 600;

function actFor(label: string): string {
    return `Change “${label}”`;
}

/** Gives its control an id, and that of its hint. */
export function Field({
    label,
    hint,
    children,
}: {
    label: string;
    hint?: string;
    children: (ids: { id: string; "aria-describedby"?: string }) => ReactNode;
}): JSX.Element {
    const id = useId();
    return (
        <div className="field">
            <label htmlFor={id}>{label}</label>
            {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
            {hint && (
                <span className="hint" id={`${id}-hint`}>
                    {hint}
                </span>
            )}
        </div>
    );
}

/** Text that is being typed over `saved`. It is saved after each pause, unless someone else has changed it. */
export function useTyping(
    saved: string,
    save: (text: string) => void,
): { text: string; type: (text: string) => void; flush: () => void; clash: ReactNode } {
    const [typing, setTyping] = useState<{ text: string; over: string }>();
    const clashes = typing !== undefined && typing.over !== saved && typing.text !== saved;
    const commit = () => {
        if (typing && typing.text !== saved) save(typing.text);
        setTyping(undefined);
    };
    const flush = useRef(commit);
    flush.current = () => (clashes ? undefined : commit());
    useEffect(() => {
        const timer = typing && setTimeout(() => flush.current(), typingMilliseconds);
        return () => clearTimeout(timer);
    }, [typing]);
    useEffect(() => {
        const leave = () => flush.current();
        addEventListener("beforeunload", leave, true);
        return () => {
            removeEventListener("beforeunload", leave, true);
            leave();
        };
    }, []);
    return {
        text: typing?.text ?? saved,
        type: (text) => setTyping({ text, over: typing?.over ?? saved }),
        flush: () => flush.current(),
        clash: clashes && (
            <p className="banner warning" role="alert">
                <span>Someone else changed this while you were typing.</span>
                <Button onClick={commit}>Keep mine</Button>
                <Button onClick={() => setTyping(undefined)}>Use theirs</Button>
            </p>
        ),
    };
}

type TextProps = FieldProps & { lines?: number; placeholder?: string; language?: string; numeric?: boolean };

export function TextField({
    at,
    label,
    hint,
    lines,
    placeholder,
    language,
    numeric,
}: TextProps): JSX.Element {
    const { text, type, flush, clash } = useTyping(at.text, (typed) =>
        at.update(() => unlessEmpty(typed), { name: actFor(label), group: at.path }),
    );
    const shared = {
        value: text,
        placeholder,
        lang: language,
        dir: "auto",
        onBlur: flush,
        onChange: ({ target }: { target: { value: string } }) => type(target.value),
    };
    return (
        <Field label={label} hint={hint}>
            {(ids) => (
                <>
                    {lines ? (
                        <textarea {...ids} {...shared} rows={lines} />
                    ) : (
                        <input {...ids} {...shared} inputMode={numeric ? "decimal" : undefined} />
                    )}
                    {clash}
                </>
            )}
        </Field>
    );
}

export function languageName(code: string): string {
    try {
        return new Intl.DisplayNames(["en"], { type: "language" }).of(code) ?? code;
    } catch {
        return code;
    }
}

/** One field for each of the show's languages, side by side. */
export function InEachLanguage({
    at,
    label,
    children,
}: FieldProps & { children: (at: Cursor, label: string, language: string) => ReactNode }): JSX.Element {
    const { languages } = useDraft().session;
    return (
        <div className="columns">
            {languages.map((language) => (
                <div key={language}>
                    {children(
                        at.inLanguage(language, languages),
                        languages.length > 1 ? `${label} in ${languageName(language)}` : label,
                        language,
                    )}
                </div>
            ))}
        </div>
    );
}

export function Wording(props: TextProps): JSX.Element {
    return (
        <InEachLanguage {...props}>
            {(at, label, language) => <TextField {...props} at={at} label={label} language={language} />}
        </InEachLanguage>
    );
}

/** The option "" stands for the key's being absent. A value that is no option is shown as one. */
export function Choice({ at, label, hint, options }: FieldProps & { options: Option[] }): JSX.Element {
    const chosen =
        options.find(([value]) => value === at.text) ??
        options.find(([value]) => keyword(value) === keyword(at.text));
    const all: Option[] = chosen ? options : [...options, [at.text, at.text]];
    return (
        <Field label={label} hint={hint}>
            {(ids) => (
                <select
                    {...ids}
                    value={chosen?.[0] ?? at.text}
                    onChange={({ target }) => at.set(unlessEmpty(target.value), actFor(label))}
                >
                    {all.map(([value, name]) => (
                        <option key={value} value={value}>
                            {name}
                        </option>
                    ))}
                </select>
            )}
        </Field>
    );
}

/** For a choice that is the page's own, and in no document. */
export function useChoice(first: string): Cursor {
    const [value, setValue] = useState(first);
    return new Cursor(value, "", (change) => setValue(textOf(change(value))));
}

/** For a choice whose usual value may be written out, or left out. */
export function withDefault(at: Cursor, usual: string): Cursor {
    return at.view(
        "",
        (value) => value ?? usual,
        (inner) => inner,
    );
}

export function Tick({
    label,
    checked,
    onChange,
}: {
    label: string;
    checked: boolean;
    onChange: (checked: boolean) => void;
}): JSX.Element {
    return (
        <label className="tick">
            <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
            {label}
        </label>
    );
}

export function YesOrNo({ at, label, usual = false }: FieldProps & { usual?: boolean }): JSX.Element {
    return (
        <Tick
            label={label}
            checked={isYes(at.value, usual)}
            onChange={(on) => at.set(on === usual ? undefined : on ? "yes" : "no", actFor(label))}
        />
    );
}

export function hexOf(colour: string): string {
    const context = document.createElement("canvas").getContext("2d");
    if (context) context.fillStyle = colour;
    return String(context?.fillStyle ?? colour);
}

export function ColourField({ at, label, usual }: FieldProps & { usual: string }): JSX.Element {
    const { text, type, flush } = useTyping(hexOf(at.text || usual), (colour) =>
        at.update(() => colour, { name: actFor(label), group: at.path }),
    );
    return (
        <Field label={label}>
            {(ids) => (
                <div className="row">
                    <input
                        {...ids}
                        type="color"
                        value={text}
                        onBlur={flush}
                        onChange={({ target }) => type(target.value)}
                    />
                    {at.text && (
                        <Button
                            kind="plain"
                            icon="close"
                            label={`Reset ${label}`}
                            onClick={() => at.set(undefined, actFor(label))}
                        />
                    )}
                </div>
            )}
        </Field>
    );
}

export const clipKinds: FileKind[] = ["video", "picture", "sound"];

export function FileField({
    at,
    label,
    hint,
    kinds,
    none = "None",
}: FieldProps & { kinds: FileKind[]; none?: string }): JSX.Element {
    const { session, draft } = useDraft();
    const files = draft.files.filter(
        ({ name, kind }) => kinds.includes(kind) && (kind !== "other" || /\.(ttf|otf|midi?)$/i.test(name)),
    );
    return (
        <div className="row with-upload">
            <Choice
                at={at}
                label={label}
                hint={hint}
                options={[["", none], ...files.map(({ name }): Option => [name, name])]}
            />
            <FileButton
                label={`Upload: ${label}`}
                onChosen={async (chosen) => {
                    const [name] = await addFiles(session, chosen);
                    if (name) at.set(name, actFor(label));
                }}
            >
                Upload
            </FileButton>
        </div>
    );
}

export function ItemChoice(props: FieldProps): JSX.Element {
    const items = useDraft().draft.cards.filter((card) => card.file);
    return <Choice {...props} options={items.map(({ code, label }) => [code, label])} />;
}

export function append(list: Cursor, values: Value[], act: string): void {
    if (values.length > 0) list.update((items) => [...listOf(items), ...values], { name: act });
}

type ListProps = {
    at: Cursor;
    thing: string;
    ordered?: boolean;
    least?: number;
    fresh?: Value;
    children: (item: Cursor, name: string, index: number) => ReactNode;
};

/** With `fresh`, it has a button that adds that value. */
export function ListField({ at, thing, ordered, least = 0, fresh, children }: ListProps): JSX.Element {
    const items = listOf(at.value);
    const whole = useRef<HTMLDivElement>(null);
    // The button that was pressed may be about to go.
    const keepFocus = () => whole.current?.focus({ preventScroll: true });
    const remove = (index: number) => {
        keepFocus();
        at.item(index).set(undefined, `Remove a ${thing}`);
    };
    const move = (from: number, to: number) =>
        at.update(
            (value) => {
                const list = [...listOf(value)];
                list.splice(to, 0, ...list.splice(from, 1));
                return list;
            },
            { name: `Move a ${thing}` },
        );
    return (
        <div className="stack list" ref={whole} tabIndex={-1}>
            {items.map((_, index) => {
                const name = `${thing} ${index + 1}`;
                return (
                    <div className="list-row" key={name}>
                        <div className="stack">
                            {children(at.item(index), name.charAt(0).toUpperCase() + name.slice(1), index)}
                        </div>
                        <div className="row-buttons">
                            {ordered && items.length > 1 && (
                                <>
                                    <Button
                                        kind="plain"
                                        icon="up"
                                        label={`Move ${name} earlier`}
                                        disabled={index === 0}
                                        onClick={() => move(index, index - 1)}
                                    />
                                    <Button
                                        kind="plain"
                                        icon="down"
                                        label={`Move ${name} later`}
                                        disabled={index === items.length - 1}
                                        onClick={() => move(index, index + 1)}
                                    />
                                </>
                            )}
                            {items.length > least && (
                                <Button
                                    kind="plain"
                                    icon="close"
                                    label={`Remove ${name}`}
                                    onClick={() => remove(index)}
                                />
                            )}
                        </div>
                    </div>
                );
            })}
            {fresh !== undefined && (
                <div>
                    <Button icon="add" onClick={() => append(at, [fresh], `Add a ${thing}`)}>
                        Add a {thing}
                    </Button>
                </div>
            )}
        </div>
    );
}

/** Keeps a list's item in its place while its text is empty. */
export function orEmpty(at: Cursor): Cursor {
    return at.view(
        "",
        (value) => value,
        (inner) => inner ?? "",
    );
}
