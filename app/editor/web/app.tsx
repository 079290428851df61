import { useEffect, useState } from "react";
import { BoxPage } from "./pages/box";
import { CardsPage } from "./pages/cards";
import { HistoryPage } from "./pages/history";
import { ItemPage } from "./pages/item";
import { ItemsPage } from "./pages/items";
import { LookPage } from "./pages/look";
import { PlayPage } from "./pages/play";
import { PublishDialog } from "./pages/publish";
import { SignIn } from "./pages/sign-in";
import { VisitorsPage } from "./pages/visitors";
import { YamlPage } from "./pages/yaml";
import { Button, Dialog, Icon, type IconName, Page, ProblemList } from "./parts/basics";
import { addItems, counted, droppedIn } from "./state/upload";
import { linkTo, useDraft, useRoute, useSession } from "./state/use-session";

const pages: [name: IconName, title: string, page: () => JSX.Element][] = [
    ["items", "Items", ItemsPage],
    ["look", "Look", LookPage],
    ["play", "Play", PlayPage],
    ["cards", "Cards", CardsPage],
    ["visitors", "Visitors", VisitorsPage],
    ["box", "Box", BoxPage],
    ["history", "History", HistoryPage],
    ["yaml", "YAML", YamlPage],
];

function Header({ onPublish }: { onPublish: () => void }): JSX.Element {
    const { session, draft, pending, problems, isOffline } = useDraft();
    const errors = problems.filter(({ error }) => error).length;
    return (
        <header>
            <span className="brand">
                <Icon name="star" />
                Curio
            </span>
            <span className="saved">
                {isOffline
                    ? "Not connected"
                    : pending.length > 0
                      ? "Saving…"
                      : draft.hasChanges
                        ? "Draft saved"
                        : "All published"}
            </span>
            {problems.length > 0 && (
                <a className={`count ${errors > 0 ? "error" : "warning"}`} href={linkTo("problems")}>
                    <Icon name="alert" />
                    {errors || problems.length}{" "}
                    <span className="wide-only">{errors > 0 ? "to mend" : "to look at"}</span>
                </a>
            )}
            <Button
                kind="plain"
                icon="undo"
                label={`Undo${draft.undo && `: ${draft.undo}`}`}
                disabled={!draft.undo}
                onClick={() => session.undo()}
            />
            <Button
                kind="plain"
                icon="redo"
                label={`Redo${draft.redo && `: ${draft.redo}`}`}
                disabled={!draft.redo}
                onClick={() => session.undo("redo")}
            />
            <Button kind="main" onClick={onPublish}>
                Publish
            </Button>
        </header>
    );
}

function Notices(): JSX.Element {
    const { session, notice, transfer, isOffline } = useDraft();
    useEffect(() => {
        const timer =
            notice && !notice.isError && !notice.details?.length
                ? setTimeout(() => session.notify(undefined), 8000)
                : undefined;
        return () => clearTimeout(timer);
    }, [session, notice]);
    const megabytes = (bytes: number) => Math.round(bytes / 1e6).toLocaleString("en");
    return (
        <div className="notices">
            {transfer && (
                <div className="notice">
                    <label className="stack">
                        Sending {transfer.name}: {megabytes(transfer.sentBytes)} of{" "}
                        {megabytes(transfer.allBytes)} MB{isOffline && ". Waiting for the connection…"}
                        <progress value={transfer.sentBytes} max={transfer.allBytes} />
                    </label>
                    <Button onClick={transfer.stop}>Stop</Button>
                </div>
            )}
            <div aria-live="polite">
                {notice && (
                    <div className={`notice ${notice.isError ? "error" : ""}`}>
                        <div>
                            {notice.text}
                            {notice.details?.length ? (
                                <ul>
                                    {[...new Set(notice.details)].map((detail) => (
                                        <li key={detail}>{detail}</li>
                                    ))}
                                </ul>
                            ) : null}
                        </div>
                        {notice.canUndo && <Button onClick={() => session.undo()}>Undo</Button>}
                        <Button
                            kind="plain"
                            icon="close"
                            label="Dismiss"
                            onClick={() => session.notify(undefined)}
                        />
                    </div>
                )}
            </div>
        </div>
    );
}

function ProblemsPage(): JSX.Element {
    const { problems, isChecking } = useDraft();
    return (
        <Page
            title="Problems"
            lead={
                isChecking
                    ? "Checking the show…"
                    : problems.length === 0
                      ? "There is nothing to mend."
                      : `Curio found ${counted(problems.length, "thing")}.`
            }
        >
            <ProblemList problems={problems} withLinks />
        </Page>
    );
}

function CurrentPage(): JSX.Element {
    const { draft } = useDraft();
    const [name, subject] = useRoute();
    const document = name === "box" ? draft.settings : draft.map;
    if (name === "problems") return <ProblemsPage />;
    if (document.values === undefined && !["yaml", "history", "visitors"].includes(name ?? ""))
        return (
            <Page
                title="The YAML has a mistake"
                lead="The forms cannot be used until it is mended. Undo takes back your last change."
            >
                <a className="button main" href={linkTo("yaml", name === "box" ? "settings" : "")}>
                    Go to the YAML
                </a>
            </Page>
        );
    if (name === "items" && subject) return <ItemPage key={subject} code={subject} />;
    const Shown = pages.find(([each]) => each === name)?.[2] ?? ItemsPage;
    return <Shown />;
}

/** Files may be dropped anywhere, and Ctrl+Z works outside text boxes. Returns whether files are over the page. */
function useGlobalInput(): boolean {
    const { session } = useSession();
    const [isDragging, setDragging] = useState(false);
    useEffect(() => {
        const stopper = new AbortController();
        const options = { signal: stopper.signal };
        addEventListener(
            "dragover",
            (event) => {
                if (!event.dataTransfer?.types.includes("Files")) return;
                event.preventDefault();
                setDragging(true);
            },
            options,
        );
        addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
        addEventListener(
            "drop",
            (event) => {
                setDragging(false);
                if (!event.dataTransfer?.types.includes("Files")) return;
                event.preventDefault();
                location.hash = linkTo("items");
                void droppedIn(event.dataTransfer).then((chosen) => addItems(session, chosen));
            },
            options,
        );
        addEventListener(
            "keydown",
            (event) => {
                const isTyping =
                    event.target instanceof Element &&
                    event.target.matches("textarea, input:not([type]), input[type=search]");
                if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !isTyping)
                    void session.undo(event.shiftKey ? "redo" : "undo");
            },
            options,
        );
        return () => stopper.abort();
    }, [session]);
    return isDragging;
}

function Editor(): JSX.Element {
    const { draft, job, isOffline, vocabulary } = useDraft();
    const [isPublishing, setPublishing] = useState(false);
    const [current = "items"] = useRoute();
    const isDragging = useGlobalInput();
    return (
        <>
            <Header onPublish={() => setPublishing(true)} />
            <nav aria-label="Pages">
                {pages.map(([name, title]) => (
                    <a key={name} href={linkTo(name)} aria-current={name === current ? "page" : undefined}>
                        <Icon name={name} />
                        {title}
                    </a>
                ))}
            </nav>
            <main>
                {isOffline && (
                    <p className="banner error" role="alert">
                        The editor cannot be reached. Your draft is kept. If the editor has closed,{" "}
                        {vocabulary.atKiosk ? "show the kiosk its edit card" : "start it"} again.
                    </p>
                )}
                {draft.isBehind && (
                    <p className="banner warning" role="alert">
                        <span>
                            The show was changed elsewhere, by a stick or another program, since your draft
                            began.
                        </span>
                        <Button onClick={() => setPublishing(true)}>See what changed</Button>
                    </p>
                )}
                <div className="stack" {...(isOffline ? { inert: "" } : {})}>
                    <CurrentPage />
                </div>
            </main>
            <Notices />
            {isDragging && <div className="drop-cover">Drop to add to the show</div>}
            {isPublishing && <PublishDialog onClose={() => setPublishing(false)} />}
            {job && (
                <Dialog title={job.title ?? "Working"}>
                    <label className="stack">
                        {job.step ?? "Starting"}
                        <progress value={job.share || undefined} />
                    </label>
                    <p className="hint">This goes on even if you close the page.</p>
                </Dialog>
            )}
        </>
    );
}

export function App(): JSX.Element | null {
    const { access, draft, isOffline } = useSession();
    return access === "granted" && draft ? <Editor /> : access === "denied" || isOffline ? <SignIn /> : null;
}
