import { useState } from "react";
import { Button, ChangeList, DeadCards, Dialog, FileButton, Page, Panel } from "../parts/basics";
import { type Changes, download, type Outcome } from "../state/api";
import type { Session } from "../state/session";
import { type Chosen, sendFiles } from "../state/upload";
import { useAnswer, useDraft } from "../state/use-session";

type Version = { number: number; date: string; cause: string; changes: Changes };

const causes: Record<string, string> = {
    editor: "Published here",
    stick: "From a stick",
    import: "Imported",
    new: "Files added from a terminal",
    restore: "Restored from a backup",
    undo: "An earlier version, brought back",
    found: "As Curio found it",
};

async function changeShow(session: Session, work: () => Promise<Outcome>, text: string): Promise<void> {
    const outcome = await session.attempt(work);
    if (outcome)
        session.notify({
            text: outcome.ok ? text : "Nothing was changed.",
            isError: !outcome.ok,
            details: outcome.problems.map(({ file, line, message }) =>
                line > 0 ? `${file}, line ${line}: ${message}` : message,
            ),
        });
}

function BringBack({ version, onClose }: { version: Version; onClose: () => void }): JSX.Element {
    const { session } = useDraft();
    const { answer, error } = useAnswer<Changes>("version", { number: String(version.number) });
    const confirm = () => {
        onClose();
        return changeShow(
            session,
            () => session.runJob("version", { number: version.number }),
            `The version of ${version.date} is back.`,
        );
    };
    return (
        <Dialog title={`Go back to ${version.date}`} onClose={onClose}>
            <p>
                {error ??
                    "The kiosk changes at once. The present version is kept, so you can come back to it."}
            </p>
            {answer && <ChangeList changes={answer} />}
            {answer && <DeadCards changes={answer} />}
            <div>
                <Button kind="main" disabled={!answer} onClick={confirm}>
                    Bring it back
                </Button>
            </div>
        </Dialog>
    );
}

function Backup(): JSX.Element {
    const { session } = useDraft();
    const [chosen, setChosen] = useState<Chosen[]>();
    const save = async () => {
        const made = await session.attempt(() => session.runJob<{ leftOut: string[] }>("backup"));
        if (!made) return;
        download("backup.zip");
        session.notify({
            text: "Your browser is downloading the backup. It holds the staff cards, so keep it safe.",
            details: made.leftOut,
        });
    };
    const restore = (files: Chosen[]) => {
        setChosen(undefined);
        return changeShow(
            session,
            async () => session.runJob("restore", await sendFiles(session, files, true)),
            "The backup is restored.",
        );
    };
    return (
        <Panel
            title="Backup"
            hint="One file holds the published show, its settings, cards, scores and counts."
        >
            <div className="row">
                <Button kind="main" onClick={save}>
                    Download a backup
                </Button>
                <FileButton accept=".zip" onChosen={setChosen}>
                    Restore from a file
                </FileButton>
                <span className="mouse-only">
                    <FileButton folder onChosen={setChosen}>
                        Restore from a folder
                    </FileButton>
                </span>
            </div>
            {chosen && (
                <Dialog title="Restore this backup?" onClose={() => setChosen(undefined)}>
                    <p>
                        The show and settings are replaced by those in {chosen[0]?.name.split("/")[0]}. The
                        present ones are kept as a version, and the scores are added together.
                    </p>
                    <div>
                        <Button kind="main" onClick={() => restore(chosen)}>
                            Restore it
                        </Button>
                    </div>
                </Dialog>
            )}
        </Panel>
    );
}

export function HistoryPage(): JSX.Element {
    const { draft, job } = useDraft();
    const { answer = [], error } = useAnswer<Version[]>("versions", {
        revision: draft.revision,
        job: String(job?.id),
    });
    const [wanted, setWanted] = useState<Version>();
    return (
        <Page title="History" lead="Curio keeps the last twenty versions of the show, with their settings.">
            <Backup />
            <Panel title="Versions">
                {error && !job && <p className="banner error">{error}</p>}
                {answer.map((version, index) => (
                    <div className="list-row" key={version.number}>
                        <div className="stack">
                            <h3>
                                {version.date} · {causes[version.cause]}
                            </h3>
                            <ChangeList changes={version.changes} />
                        </div>
                        {index === 0 ? (
                            <b>On the kiosk</b>
                        ) : (
                            <Button
                                label={`Go back to version ${version.number}`}
                                onClick={() => setWanted(version)}
                            >
                                Go back
                            </Button>
                        )}
                    </div>
                ))}
            </Panel>
            {wanted && <BringBack version={wanted} onClose={() => setWanted(undefined)} />}
        </Page>
    );
}
