import {
    type DocumentName,
    type Draft,
    get,
    isUnreachable,
    type Job,
    messageOf,
    type Problem,
    pause,
    persistently,
    post,
    RequestError,
    type Vocabulary,
} from "./api";
import { type Act, Cursor } from "./cursor";
import { type Change, listOf, overlap, textOf } from "./values";

export type Notice = { text: string; details?: string[]; isError?: boolean; canUndo?: boolean };
export type Transfer = { sentBytes: number; allBytes: number; name: string; stop: () => void };
type PendingEdit = { document: DocumentName; change: Change };
type Polled = { revision: string; problemsId: string; checking: boolean; job: Job };

export type Snapshot = {
    access: "unknown" | "denied" | "granted";
    signInError: string;
    isOffline: boolean;
    vocabulary?: Vocabulary;
    draft?: Draft;
    /** Shown already, and yet to be saved. */
    pending: PendingEdit[];
    problems: Problem[];
    isChecking: boolean;
    job?: Job;
    transfer?: Transfer;
    notice?: Notice;
};

const pollMilliseconds = 800;

/** The page's copy of what the server has. It sends changes one at a time, in order. */
export class Session {
    snapshot: Snapshot = {
        access: "unknown",
        signInError: "",
        isOffline: false,
        pending: [],
        problems: [],
        isChecking: true,
    };
    private listeners = new Set<() => void>();
    private queue: Promise<unknown> = Promise.resolve();
    private problemsId = "";
    private isActive = false;

    subscribe = (listener: () => void): (() => void) => {
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
    };

    change(facts: Partial<Snapshot>): void {
        if (Object.entries(facts).every(([key, value]) => this.snapshot[key as keyof Snapshot] === value))
            return;
        this.snapshot = { ...this.snapshot, ...facts };
        for (const listener of this.listeners) listener();
    }

    async start(): Promise<void> {
        for (const event of ["pointerdown", "keydown", "wheel"])
            addEventListener(event, () => {
                this.isActive = true;
            });
        addEventListener("hashchange", () => this.snapshot.notice?.details?.length && this.notify(undefined));
        addEventListener("beforeunload", (event) => {
            if (this.snapshot.pending.length > 0 || this.snapshot.transfer) event.preventDefault();
        });
        const token = new URLSearchParams(location.search).get("token");
        history.replaceState(null, "", `/${location.hash}`);
        if (token) await this.signIn(token);
        for (;;) {
            if (this.snapshot.access !== "denied") await this.inTurn(() => this.poll());
            await pause(
                this.snapshot.job || this.snapshot.isChecking ? pollMilliseconds / 3 : pollMilliseconds,
            );
        }
    }

    async signIn(secret: string): Promise<void> {
        try {
            await post("sign-in", { secret });
            this.change({ access: "unknown", signInError: "" });
        } catch (failure) {
            this.change({ signInError: messageOf(failure) });
        }
    }

    notify(notice: Notice | undefined): void {
        this.change({ notice });
    }

    /** Shows why it failed, if it does. */
    async attempt<Answer>(work: () => Promise<Answer>): Promise<Answer | undefined> {
        try {
            return await work();
        } catch (failure) {
            this.notify({ text: messageOf(failure), isError: true });
            return undefined;
        }
    }

    /** The top of a document, with the changes that are on their way. */
    cursor(document: DocumentName): Cursor {
        const value = this.snapshot.pending
            .filter((edit) => edit.document === document)
            .reduce((sofar, edit) => edit.change(sofar), this.snapshot.draft?.[document].values);
        return new Cursor(value, document, (change, act) => void this.edit(document, change, act));
    }

    get languages(): string[] {
        const listed = listOf(this.cursor("map").key("languages").value).map(textOf);
        return listed.length > 0 ? listed : ["en"];
    }

    /** Resolves to whether it was saved. */
    async edit(document: DocumentName, change: Change, act: Act): Promise<boolean> {
        const edit = { document, change };
        this.change({ pending: [...this.snapshot.pending, edit] });
        this.withdrawUndo();
        const without = () => this.snapshot.pending.filter((other) => other !== edit);
        const saved = await this.inTurn(() =>
            this.attempt(async () => {
                const draft = await this.sendEdit(edit, act);
                this.change({ draft, pending: without(), isChecking: true });
                return true;
            }),
        );
        if (!saved) this.change({ pending: without() });
        return saved ?? false;
    }

    /** For a request that answers with the draft. */
    command(path: string, body: object = {}): Promise<Draft> {
        this.withdrawUndo();
        return this.inTurn(async () => {
            const draft = await this.send(path, body);
            this.change({ draft, isChecking: true });
            return draft;
        });
    }

    async undo(direction: "undo" | "redo" = "undo"): Promise<void> {
        const act = await this.inTurn(async () => this.snapshot.draft?.[direction]);
        if (act && (await this.attempt(() => this.command(direction))))
            this.notify({ text: `${direction === "undo" ? "Undone" : "Done again"}: ${act}` });
    }

    /** Starts slow work on the server, and waits for its result. */
    async runJob<Result>(path: string, body: object = {}): Promise<Result> {
        const { job: id } = await this.inTurn(() => post<{ job: number }>(path, body));
        for (;;) {
            const { job } = await persistently(() => get<Polled>("state"));
            if (job.id !== id)
                throw new Error("Another browser has since started other work; look at the result.");
            this.change({ job: job.done ? undefined : job });
            if (job.error) throw new Error(job.error);
            if (job.done) {
                await this.refresh();
                return job.result as Result;
            }
            await pause(200);
        }
    }

    refresh(): Promise<void> {
        return this.inTurn(async () => this.change({ draft: await get<Draft>("draft") }));
    }

    inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
        const turn = this.queue.then(work);
        this.queue = turn.catch(() => undefined);
        return turn;
    }

    /** A notice's own button must never undo a later change. */
    private withdrawUndo(): void {
        if (this.snapshot.notice?.canUndo) this.notify(undefined);
    }

    /** If another browser has just changed some other part, this is made again on top of that. */
    private async sendEdit(edit: PendingEdit, act: Act): Promise<Draft> {
        const { document, change } = edit;
        const before = this.snapshot.draft;
        const values = change(before?.[document].values) ?? null;
        try {
            return await this.send("edit", { document, values, act: act.name, group: act.group });
        } catch (failure) {
            if (!(failure instanceof RequestError && failure.status === 409)) throw failure;
            const draft = await get<Draft>("draft");
            this.change({ draft });
            if (JSON.stringify(draft[document].values) === JSON.stringify(values)) return draft;
            if (
                draft.revision === before?.revision ||
                overlap(before?.[document].values, values, draft[document].values)
            )
                throw failure;
            return this.sendEdit(edit, act);
        }
    }

    private async send(path: string, body: object): Promise<Draft> {
        const draft = await persistently(() =>
            post<Draft>(path, { revision: this.snapshot.draft?.revision, ...body }).catch(
                (failure: unknown) => {
                    this.change({ isOffline: isUnreachable(failure) });
                    throw failure;
                },
            ),
        );
        this.change({ isOffline: false });
        return draft;
    }

    private async poll(): Promise<void> {
        try {
            const polled = await get<Polled>("state", this.isActive ? { active: "1" } : {});
            this.isActive = false;
            const vocabulary = this.snapshot.vocabulary ?? (await get<Vocabulary>("vocabulary"));
            const draft =
                polled.revision === this.snapshot.draft?.revision
                    ? this.snapshot.draft
                    : await get<Draft>("draft");
            const problems =
                polled.problemsId === this.problemsId
                    ? this.snapshot.problems
                    : await get<Problem[]>("problems");
            this.problemsId = polled.problemsId;
            if (draft !== this.snapshot.draft) this.withdrawUndo();
            this.change({
                access: "granted",
                isOffline: false,
                vocabulary,
                draft,
                problems,
                isChecking: polled.checking,
                job: polled.job.done ? undefined : polled.job,
            });
        } catch (failure) {
            if (failure instanceof RequestError && failure.status === 403)
                this.change({ access: "denied", isOffline: false });
            else if (isUnreachable(failure)) this.change({ isOffline: true });
            else this.notify({ text: messageOf(failure), isError: true });
        }
    }
}
