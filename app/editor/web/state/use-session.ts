import { createContext, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { type Draft, get, messageOf, type Vocabulary } from "./api";
import { Session, type Snapshot } from "./session";

export const SessionContext = createContext(new Session());

/** The component is drawn again whenever the snapshot changes. */
export function useSession(): { session: Session } & Snapshot {
    const session = useContext(SessionContext);
    return { session, ...useSyncExternalStore(session.subscribe, () => session.snapshot) };
}

/** For what is shown only once the draft has come. */
export function useDraft(): { session: Session; draft: Draft; vocabulary: Vocabulary } & Snapshot {
    const all = useSession();
    if (!all.draft || !all.vocabulary) throw new Error("The draft has not been loaded.");
    return { ...all, draft: all.draft, vocabulary: all.vocabulary };
}

/** The server's answer, asked for again whenever the query changes, and at each interval if one is given. */
export function useAnswer<Answer>(
    path: string,
    query: Record<string, string> = {},
    intervalMilliseconds = 0,
): { answer?: Answer; error?: string } {
    const [state, setState] = useState<{ answer?: Answer; error?: string }>({});
    const queryText = JSON.stringify(query);
    useEffect(() => {
        let isWanted = true;
        const ask = () =>
            get<Answer>(path, JSON.parse(queryText)).then(
                (answer) => isWanted && setState({ answer }),
                (failure: unknown) => isWanted && setState({ error: messageOf(failure) }),
            );
        void ask();
        const timer = intervalMilliseconds > 0 ? setInterval(ask, intervalMilliseconds) : undefined;
        return () => {
            isWanted = false;
            clearInterval(timer);
        };
    }, [path, queryText, intervalMilliseconds]);
    return state;
}

/** The parts of the address after its #, such as ["items", "MOON"]. */
export function useRoute(): string[] {
    const subscribe = (listener: () => void) => {
        addEventListener("hashchange", listener);
        return () => removeEventListener("hashchange", listener);
    };
    return [...new URLSearchParams(useSyncExternalStore(subscribe, () => location.hash).slice(1))].flat();
}

export function linkTo(page: string, subject = ""): string {
    return subject ? `#${new URLSearchParams({ [page]: subject })}` : `#${page}`;
}
