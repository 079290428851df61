import { type Draft, type Problem, persistently, post, put } from "./api";
import type { Session } from "./session";

/** A file, and its path among those that were chosen. */
export type Chosen = { file: File; name: string };

type Offer = { name: string; bytes: number; modified: number };
type Answer = { id?: string; received?: number; leftOut?: string };
type Added = { names: string[]; codes: string[]; remarks: Problem[]; draft: Draft };

const pieceBytes = 4_000_000;

/** What operating systems leave in a folder. */
function isClutter({ name }: Chosen): boolean {
    return /(^|\/)(\.|__MACOSX|thumbs\.db$|desktop\.ini$|~\$)/i.test(name);
}

export function chosenIn(input: HTMLInputElement): Chosen[] {
    const chosen = [...(input.files ?? [])].map((file) => ({
        file,
        name: file.webkitRelativePath || file.name,
    }));
    input.value = "";
    return chosen;
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
    if (entry.isFile) {
        const file = await new Promise<File>((resolve, reject) =>
            (entry as FileSystemFileEntry).file(resolve, reject),
        );
        return [{ file, name: entry.fullPath.slice(1) }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: Chosen[] = [];
    for (;;) {
        const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
            reader.readEntries(resolve, reject),
        );
        if (batch.length === 0) return all;
        for (const child of batch) all.push(...(await filesUnder(child)));
    }
}

export async function droppedIn(transfer: DataTransfer): Promise<Chosen[]> {
    const found = [...transfer.items].map((item) => {
        const entry = item.webkitGetAsEntry();
        const file = item.getAsFile();
        return entry ? filesUnder(entry) : file ? [{ file, name: file.name }] : [];
    });
    return (await Promise.all(found)).flat();
}

/** One folder is taken as the show's own, unless it is an album to add to a show that has items. */
function withoutTopFolder(chosen: Chosen[], hasItems: boolean): Chosen[] {
    const top = `${chosen[0]?.name.split("/")[0]}/`;
    const isAlbum = chosen.every(
        ({ file, name }) => file.type.startsWith("image/") && name.split("/").length === 2,
    );
    return chosen.every(({ name }) => name.startsWith(top)) && !(isAlbum && hasItems)
        ? chosen.map(({ file, name }) => ({ file, name: name.slice(top.length) }))
        : chosen;
}

/** Sends what the server does not have yet. Returns what it has, and why it wants no others. */
export async function sendFiles(
    session: Session,
    all: Chosen[],
    backup = false,
): Promise<{ files: Offer[]; leftOut: string[] }> {
    if (session.snapshot.transfer) throw new Error("Other files are still being sent; wait for those.");
    const chosen = all.filter((each) => !isClutter(each));
    const offers = chosen.map(({ file, name }) => ({ name, bytes: file.size, modified: file.lastModified }));
    const answers = await post<Answer[]>("offer", { files: offers, backup });
    const files = offers.filter((_, index) => answers[index]?.id);
    const allBytes = files.reduce((sum, file) => sum + file.bytes, 0);
    const stopper = new AbortController();
    const stop = () => stopper.abort();
    let doneBytes = 0;
    try {
        for (const [index, { file, name }] of chosen.entries()) {
            let { id, received = 0 } = answers[index] ?? {};
            if (!id) continue;
            do {
                session.change({ transfer: { sentBytes: doneBytes + received, allBytes, name, stop } });
                const query = { id, offset: String(received) };
                const piece = await file.slice(received, received + pieceBytes).arrayBuffer();
                ({ received } = await persistently(
                    () => put<{ received: number }>("piece", query, piece),
                    stopper.signal,
                ));
            } while (received < file.size);
            doneBytes += file.size;
        }
    } finally {
        session.change({ transfer: undefined });
    }
    return { files, leftOut: answers.flatMap(({ leftOut }) => leftOut ?? []) };
}

async function add(
    session: Session,
    chosen: Chosen[],
    asItems: boolean,
): Promise<Added & { leftOut: string[] }> {
    const { files, leftOut } = await sendFiles(session, chosen);
    if (files.length === 0) throw new Error(leftOut[0] ?? "There is no file in that.");
    return session.inTurn(async () => {
        const added = await persistently(() => post<Added>("files", { files, asItems }));
        session.change({ draft: added.draft, isChecking: true });
        return { ...added, leftOut };
    });
}

export function counted(count: number, thing: string): string {
    return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

export async function addItems(session: Session, chosen: Chosen[]): Promise<void> {
    const before = session.snapshot.draft;
    const hasItems = before?.cards.some((card) => card.file) ?? false;
    session.notify(undefined);
    const added = await session.attempt(() =>
        add(
            session,
            withoutTopFolder(
                chosen.filter((each) => !isClutter(each)),
                hasItems,
            ),
            true,
        ),
    );
    if (!added) return;
    const isChanged = added.draft.revision !== before?.revision;
    session.notify({
        text:
            added.codes.length > 0
                ? `Added ${counted(added.codes.length, "card")}.`
                : isChanged
                  ? `Took in ${counted(added.names.length, "file")}.`
                  : "Nothing was added.",
        details: [...added.remarks.map(({ message }) => message), ...added.leftOut],
        canUndo: isChanged,
    });
}

/** For a form's field. Returns their names in the show. */
export async function addFiles(session: Session, chosen: Chosen[]): Promise<string[]> {
    session.notify(undefined);
    return (await session.attempt(() => add(session, chosen, false)))?.names ?? [];
}
