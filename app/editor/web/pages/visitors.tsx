import { useState } from "react";
import { Button, More, Page, Panel } from "../parts/basics";
import { download, post } from "../state/api";
import { counted } from "../state/upload";
import { useAnswer, useDraft } from "../state/use-session";

type Count = { day: string; kind: string; name: string; label: string; plays: number; completions: number };
type Visits = { today: string; counts: Count[]; hours: Record<string, number>; visits: number };
type Score = { id: number; board: string; name: string; score: string; day: string };
type Scores = { scores: Score[]; restorable: number };
type Bar = { name: string; tick?: string; value: number };

function sumBy<Key>(counts: Count[], keyOf: (count: Count) => Key): Map<Key, number> {
    const sums = new Map<Key, number>();
    for (const count of counts) sums.set(keyOf(count), (sums.get(keyOf(count)) ?? 0) + count.plays);
    return sums;
}

/** A list, so that a screen reader gives each figure. */
function Chart({ bars, upright }: { bars: Bar[]; upright?: boolean }): JSX.Element {
    const most = Math.max(1, ...bars.map(({ value }) => value));
    return (
        <ul className={upright ? "chart upright" : "chart"}>
            {bars.map(({ name, tick, value }) => (
                <li key={name} title={`${name}: ${value}`}>
                    <span className={upright ? "unseen" : "name"}>{name} </span>
                    <span
                        className="bar"
                        style={{ [upright ? "height" : "width"]: `${(85 * value) / most}%` }}
                    />
                    <span className={upright && value !== most ? "unseen" : "figure"}>{value}</span>
                    {tick && (
                        <span className="tick-mark" aria-hidden="true">
                            {tick}
                        </span>
                    )}
                </li>
            ))}
        </ul>
    );
}

function Charts({ visits }: { visits: Visits }): JSX.Element {
    const byDay = sumBy(visits.counts, ({ day }) => day);
    const days = Array.from({ length: 28 }, (_, index): Bar => {
        const date = new Date(Date.parse(visits.today) - (27 - index) * 86_400_000);
        const name = date.toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
        return {
            name,
            tick: index % 7 === 3 ? name : undefined,
            value: byDay.get(date.toISOString().slice(0, 10)) ?? 0,
        };
    });
    const hours = new Map(Object.entries(visits.hours).map(([hour, plays]) => [Number(hour), plays]));
    const popular = [...sumBy(visits.counts, ({ label, name }) => label || name)].sort((a, b) => b[1] - a[1]);
    const total = (key: "plays" | "completions") => visits.counts.reduce((sum, count) => sum + count[key], 0);
    const figures = [
        ["Visits", visits.visits.toLocaleString("en")],
        ["Plays", total("plays").toLocaleString("en")],
        ["Played to the end", `${Math.round((100 * total("completions")) / Math.max(1, total("plays")))}%`],
    ];
    return (
        <>
            <div className="columns narrow">
                {figures.map(([name, figure]) => (
                    <p className="panel headline" key={name}>
                        <b>{figure}</b> {name}
                    </p>
                ))}
            </div>
            <div className="columns">
                <Panel title="Plays in the last four weeks">
                    <Chart bars={days} upright />
                </Panel>
                <Panel title="Plays by time of day">
                    <Chart
                        bars={Array.from({ length: 24 }, (_, hour) => ({
                            name: `${hour}:00`,
                            tick: hour % 6 === 3 ? `${hour}:00` : undefined,
                            value: hours.get(hour) ?? 0,
                        }))}
                        upright
                    />
                </Panel>
            </div>
            <Panel title="Most played">
                <Chart bars={popular.slice(0, 15).map(([name, value]) => ({ name, value }))} />
                <div>
                    <Button onClick={() => download("report.pdf")}>Download a report for a funder</Button>
                </div>
            </Panel>
        </>
    );
}

function Boards(): JSX.Element {
    const { session } = useDraft();
    const [edits, setEdits] = useState(0);
    const { scores = [], restorable = 0 } =
        useAnswer<Scores>("scores", { edits: String(edits) }).answer ?? {};
    const change = async (path: string, some: Score[], text: string) => {
        if (await session.attempt(() => post(path, { ids: some.map(({ id }) => id) })))
            session.notify({ text });
        setEdits(edits + 1);
    };
    const remove = (some: Score[]) =>
        change("scores/remove", some, `Removed ${counted(some.length, "score")}.`);
    return (
        <Panel
            title="Scores"
            hint={
                scores.length > 0
                    ? "A score that you remove goes from the kiosk at once."
                    : "Nobody has a score yet."
            }
        >
            {[...new Set(scores.map(({ board }) => board))].map((board) => (
                <More key={board} title={board}>
                    <table>
                        <thead>
                            <tr>
                                <th>Name</th>
                                <th>Score</th>
                                <th>Day</th>
                                <th>Remove</th>
                            </tr>
                        </thead>
                        <tbody>
                            {scores
                                .filter((score) => score.board === board)
                                .map((score) => (
                                    <tr key={score.id}>
                                        <td>{score.name || "No name"}</td>
                                        <td>{score.score}</td>
                                        <td>{score.day}</td>
                                        <td>
                                            <Button
                                                kind="plain"
                                                icon="close"
                                                label={`Remove ${score.name} ${score.score}`}
                                                onClick={() => remove([score])}
                                            />
                                        </td>
                                    </tr>
                                ))}
                        </tbody>
                    </table>
                </More>
            ))}
            {restorable > 0 && (
                <div>
                    <Button icon="undo" onClick={() => change("scores/undo", [], "They are back.")}>
                        Bring back {counted(restorable, "score")}
                    </Button>
                </div>
            )}
        </Panel>
    );
}

export function VisitorsPage(): JSX.Element {
    const { answer, error } = useAnswer<Visits>("visits");
    return (
        <Page title="Visitors" lead="Curio counts plays. It keeps no picture of anyone.">
            {error && <p className="banner error">{error}</p>}
            {answer &&
                (answer.counts.length > 0 ? (
                    <Charts visits={answer} />
                ) : (
                    <p className="empty">
                        Nothing has been played yet. Charts appear here once visitors have come.
                    </p>
                ))}
            <Boards />
        </Page>
    );
}
