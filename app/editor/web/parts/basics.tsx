// Small parts that every page uses.
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { apiUrl, type Changes, type Problem } from "../state/api";
import { type Chosen, chosenIn, counted } from "../state/upload";
import { linkTo, useDraft } from "../state/use-session";

const iconPaths = {
    items: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
    look: "M3 5h18v12H3zM9 21h6M12 17v4",
    play: "M7 4l13 8-13 8z",
    cards: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    visitors: "M5 20v-8M12 20V4M19 20V9",
    box: "M3 7l9-4 9 4v10l-9 4-9-4zM3 7l9 4 9-4M12 11v10",
    history: "M4 12a8 8 0 1 0 3-6.2L4 8M4 3v5h5M12 8v4l3 2",
    yaml: "M8 7l-5 5 5 5M16 7l5 5-5 5",
    undo: "M9 4L4 9l5 5M4 9h10a5.500 5.500 0 0 1 0 11h-3",
    redo: "M15 4l5 5-5 5M20 9H10a5.500 5.500 0 0 0 0 11h3",
    add: "M12 5v14M5 12h14",
    close: "M6 6l12 12M18 6L6 18",
    up: "M6 14l6-6 6 6",
    down: "M6 10l6 6 6-6",
    back: "M14 6l-6 6 6 6",
    tick: "M5 13l5 5L20 7",
    alert: "M12 4l9 16H3zM12 10v4M12 17v.1",
    sound: "M9 18V6l11-2v12M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M20 16a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
    folder: "M3 6h6l2 3h10v11H3z",
    camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
    key: "M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M11 12h10M18 12v4",
    star: "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z",
};
export type IconName = keyof typeof iconPaths;

export function Icon({ name }: { name: IconName }): JSX.Element {
    return (
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={iconPaths[name]} />
        </svg>
    );
}

type ButtonProps = {
    children?: ReactNode;
    icon?: IconName;
    kind?: "main" | "danger" | "plain";
    disabled?: boolean;
    onClick: () => unknown;
    label?: string;
};

/** `label` is its name, if its text does not say enough. */
export function Button({ children, icon, kind, disabled, onClick, label }: ButtonProps): JSX.Element {
    return (
        <button
            type="button"
            className={`button ${kind ?? ""}`}
            disabled={disabled}
            onClick={() => void onClick()}
            aria-label={label}
            title={label}
        >
            {icon && <Icon name={icon} />}
            {children}
        </button>
    );
}

type FileButtonProps = Omit<ButtonProps, "onClick"> & {
    accept?: string;
    many?: boolean;
    folder?: boolean;
    capture?: boolean;
    onChosen: (chosen: Chosen[]) => unknown;
};

export function FileButton({
    accept,
    many,
    folder,
    capture,
    onChosen,
    ...button
}: FileButtonProps): JSX.Element {
    const input = useRef<HTMLInputElement>(null);
    return (
        <>
            <Button {...button} onClick={() => input.current?.click()} />
            <input
                ref={input}
                type="file"
                hidden
                accept={accept}
                multiple={many}
                capture={capture ? "environment" : undefined}
                {...(folder ? { webkitdirectory: "" } : {})}
                onChange={({ target }) => target.files?.length && void onChosen(chosenIn(target))}
            />
        </>
    );
}

export function Page({
    title,
    lead,
    children,
}: {
    title: string;
    lead?: ReactNode;
    children: ReactNode;
}): JSX.Element {
    const heading = useRef<HTMLHeadingElement>(null);
    useEffect(() => {
        document.title = `${title} · Curio`;
    }, [title]);
    useEffect(() => {
        scrollTo(0, 0);
        heading.current?.focus({ preventScroll: true });
    }, []);
    return (
        <>
            <h1 ref={heading} tabIndex={-1}>
                {title}
            </h1>
            {lead && <p className="lead">{lead}</p>}
            {children}
        </>
    );
}

export function Panel({
    title,
    hint,
    children,
}: {
    title: string;
    hint?: string;
    children: ReactNode;
}): JSX.Element {
    return (
        <section className="panel">
            <h2>{title}</h2>
            {hint && <p className="hint">{hint}</p>}
            {children}
        </section>
    );
}

/** Its contents are drawn only once it is open. */
export function More({ title, children }: { title: string; children: ReactNode }): JSX.Element {
    const [isOpen, setOpen] = useState(false);
    return (
        <details onToggle={(event) => setOpen((event.currentTarget as HTMLDetailsElement).open)}>
            <summary>{title}</summary>
            {isOpen && <div className="stack">{children}</div>}
        </details>
    );
}

/** It cannot be dismissed unless it has `onClose`. */
export function Dialog({
    title,
    onClose,
    children,
}: {
    title: string;
    onClose?: () => void;
    children: ReactNode;
}): JSX.Element {
    const dialog = useRef<HTMLDialogElement>(null);
    const id = useId();
    useEffect(() => {
        const opener = document.activeElement;
        dialog.current?.showModal();
        return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
    }, []);
    const cancel = (event: { preventDefault: () => void }) => {
        event.preventDefault();
        onClose?.();
    };
    return (
        <dialog ref={dialog} aria-labelledby={id} onCancel={cancel}>
            <div className="row spread">
                <h2 id={id}>{title}</h2>
                {onClose && <Button kind="plain" icon="close" label="Close" onClick={onClose} />}
            </div>
            {children}
        </dialog>
    );
}

export function Thumbnail({
    name,
    version,
    fallback = "sound",
}: {
    name: string;
    version?: string;
    fallback?: IconName;
}): JSX.Element {
    const source = apiUrl("picture", { name, version: version ?? "" });
    const [failed, setFailed] = useState("");
    return (
        <span className="thumbnail">
            {name && failed !== source ? (
                <img src={source} alt="" loading="lazy" onError={() => setFailed(source)} />
            ) : (
                <Icon name={fallback} />
            )}
        </span>
    );
}

export function ProblemList({
    problems,
    withLinks,
}: {
    problems: Problem[];
    withLinks?: boolean;
}): JSX.Element | null {
    const { draft } = useDraft();
    const most = 100;
    const linkFor = ({ file, line, keys = [] }: Problem) => {
        const card = keys[0] === "codes" && draft.cards.find(({ code }) => code === keys[1]);
        if (card) return <a href={linkTo("items", card.code)}>{card.label}</a>;
        const page = file.startsWith("settings")
            ? "box"
            : ["games", "hunts", "quizzes"].includes(keys[0] ?? "")
              ? "play"
              : keys[0]
                ? "look"
                : "yaml";
        return line > 0 && <a href={linkTo(page)}>{keys.join(": ") || `${file}, line ${line}`}</a>;
    };
    return problems.length === 0 ? null : (
        <ul className="problems">
            {problems.slice(0, most).map((problem) => (
                <li key={problem.line + problem.message} className={problem.error ? "error" : "warning"}>
                    <Icon name="alert" />
                    <span>
                        <b>{problem.error ? "To mend" : "Worth a look"}:</b> {withLinks && linkFor(problem)}{" "}
                        {problem.message}
                    </span>
                </li>
            ))}
            {problems.length > most && <li>and {problems.length - most} more</li>}
        </ul>
    );
}

export function ChangeList({ changes }: { changes: Changes }): JSX.Element {
    const most = 30;
    const rows: [string, string[]][] = [
        ["Added", changes.added],
        ["Changed", changes.changed],
        ["Removed", changes.removed],
        ["Settings", changes.settings.map((key) => key.replace(/_/g, " "))],
    ];
    const named = (names: string[]) =>
        names.slice(0, most).join(", ") + (names.length > most ? `, and ${names.length - most} more` : "");
    return (
        <dl className="facts">
            {rows
                .filter(([, names]) => names.length > 0)
                .map(([title, names]) => (
                    <div key={title}>
                        <dt>{title}</dt>
                        <dd>{named(names)}</dd>
                    </div>
                ))}
        </dl>
    );
}

export function DeadCards({ changes }: { changes: Changes }): JSX.Element | null {
    const names = [
        ...changes.deadCards,
        ...(changes.retiredStaffCards > 0 ? [counted(changes.retiredStaffCards, "staff card")] : []),
    ];
    return names.length === 0 ? null : (
        <p className="banner warning">
            <span>
                <b>These printed cards will stop working:</b> {names.join(", ")}.
            </span>
        </p>
    );
}
