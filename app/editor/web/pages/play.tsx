// Hunts and quizzes, and the page that holds them and the games.
import { Button, More, Page, Panel, ProblemList } from "../parts/basics";
import { ClipField } from "../parts/clips";
import {
    Choice,
    FileField,
    ItemChoice,
    ListField,
    orEmpty,
    TextField,
    Tick,
    Wording,
    withDefault,
    YesOrNo,
} from "../parts/fields";
import { Preview } from "../parts/preview";
import { type Cursor, edited } from "../state/cursor";
import { useDraft } from "../state/use-session";
import { entriesOf, keyword, mapping, textOf } from "../state/values";
import { Games } from "./games";

function Clue({ at, label }: { at: Cursor; label: string }): JSX.Element {
    const kind = useDraft().draft.files.find(({ name }) => name === at.text)?.kind;
    const clue = at.spelledOut(kind === "picture" || kind === "sound" ? kind : "text");
    return (
        <>
            <Wording at={clue.key("text")} label={label} />
            <More title={`${label}: picture and sound`}>
                <div className="columns">
                    <FileField at={clue.key("picture")} label="Picture" kinds={["picture"]} />
                    <FileField at={clue.key("sound")} label="Sound" kinds={["sound"]} />
                </div>
            </More>
        </>
    );
}

function useFirstItem(): string {
    return useDraft().draft.cards.find(({ file }) => file)?.code ?? "";
}

function Hunt({ hunt }: { hunt: Cursor }): JSX.Element {
    const first = useFirstItem();
    const find = hunt.key("find");
    const findsAll = !find.value || keyword(find.text) === "all";
    return (
        <>
            <Tick
                label="Find every item"
                checked={findsAll}
                onChange={(all) => find.set(all ? undefined : [first], "Change what to find")}
            />
            {!findsAll && (
                <ListField at={find.list()} thing="thing to find" ordered least={1} fresh={first}>
                    {(item, name) => (
                        <>
                            <ItemChoice at={item.spelledOut("code").key("code")} label={name} />
                            <Clue at={item.spelledOut("code").key("clue")} label="Clue" />
                        </>
                    )}
                </ListField>
            )}
            <YesOrNo at={hunt.key("in_order")} label="They must be found in order" />
            <Choice
                at={withDefault(hunt.key("remember"), "visit")}
                label="Finds are remembered"
                options={[
                    ["visit", "For one visit"],
                    ["always", "Until it is done, as for a gift"],
                ]}
            />
            <ClipField at={hunt.key("finale")} label="When all is found" />
        </>
    );
}

function Quiz({ quiz }: { quiz: Cursor }): JSX.Element {
    const first = useFirstItem();
    const questions = quiz.key("questions").view(
        "",
        (value) => value,
        (inner) => (Array.isArray(inner) && inner.length > 0 ? inner : undefined),
    );
    return (
        <>
            <TextField
                at={quiz.key("length")}
                label="Questions asked in one go"
                placeholder="5"
                hint="With none of your own, Curio makes them from the items."
                numeric
            />
            <ListField
                at={questions}
                thing="question"
                fresh={mapping({ ask: "Which one is it?", answer: first })}
            >
                {(question, name) => (
                    <>
                        <Clue at={question.key("ask")} label={name} />
                        <ListField
                            at={question.key("answer").list()}
                            thing="right answer"
                            least={1}
                            fresh={first}
                        >
                            {(answer, answerName) => <ItemChoice at={answer} label={answerName} />}
                        </ListField>
                        <Clue at={question.key("hint")} label="Hint" />
                    </>
                )}
            </ListField>
        </>
    );
}

function Activities({
    kind,
    title,
    hint,
}: {
    kind: "hunt" | "quiz";
    title: string;
    hint: string;
}): JSX.Element {
    const { session, draft } = useDraft();
    const map = session.cursor("map");
    const key = kind === "hunt" ? "hunts" : "quizzes";
    const names = entriesOf(map.key(key).value).map(([name]) => name);
    const cardsOf = (name: string) =>
        entriesOf(map.key("codes").value)
            .filter(([, entry]) =>
                entriesOf(entry).some(([field, value]) => keyword(field) === kind && value === name),
            )
            .map(([code]) => code);
    const change = (act: string, edit: (root: Cursor) => void) =>
        map.update((root) => edited(root, edit), { name: act });
    const add = () => {
        let number = 1;
        while (
            names.includes(`${kind}-${number}`) ||
            draft.cards.some(({ code }) => code === `${kind}-${number}`.toUpperCase())
        )
            ++number;
        const name = `${kind}-${number}`;
        change(`Add a ${kind}`, (root) => {
            root.key(key).named(name).set(null, "");
            root.key("codes")
                .named(name.toUpperCase())
                .set(mapping({ [kind]: name }), "");
        });
    };
    const remove = (name: string) =>
        change(`Remove a ${kind}`, (root) => {
            root.key(key).named(name).set(undefined, "");
            for (const code of cardsOf(name)) root.key("codes").named(code).set(undefined, "");
        });
    return (
        <Panel title={title} hint={hint}>
            {names.map((name) => {
                const at = map.key(key).named(name).kept();
                const label =
                    textOf(
                        at.key("label").inLanguage(session.languages[0] ?? "en", session.languages).value,
                    ) || name;
                return (
                    <More key={name} title={label}>
                        <Wording at={at.key("label")} label="Name" />
                        {kind === "hunt" ? <Hunt hunt={at} /> : <Quiz quiz={at} />}
                        <Preview code={cardsOf(name)[0] ?? `${kind}-${name}`.toUpperCase()} name={label} />
                        <div>
                            <Button kind="danger" onClick={() => remove(name)}>
                                Remove this {kind}
                            </Button>
                        </div>
                    </More>
                );
            })}
            <div>
                <Button icon="add" disabled={!draft.cards.some(({ file }) => file)} onClick={add}>
                    Add a {kind}
                </Button>
            </div>
        </Panel>
    );
}

export function PlayPage(): JSX.Element {
    const { session, problems } = useDraft();
    return (
        <Page title="Play" lead="Reasons to stay. Each hunt and quiz gets a card of its own.">
            <ProblemList
                problems={problems.filter(({ keys }) =>
                    ["games", "hunts", "quizzes"].includes(keys?.[0] ?? ""),
                )}
            />
            <Activities
                kind="hunt"
                title="Hunts"
                hint="Visitors follow clues, and bring each thing to the camera."
            />
            <Activities kind="quiz" title="Quizzes" hint="Visitors answer by holding something up." />
            <Games />
            <Panel
                title="Score boards"
                hint="Curio keeps the usual rude initials off them. You can add more."
            >
                <ListField
                    at={session.cursor("map").key("rude_initials").list()}
                    thing="refused name"
                    fresh="XXX"
                >
                    {(item, name) => <TextField at={orEmpty(item)} label={name} />}
                </ListField>
            </Panel>
        </Page>
    );
}
