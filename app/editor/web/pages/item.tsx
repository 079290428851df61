import { Button, Icon, More, Page, Panel, ProblemList } from "../parts/basics";
import { ClipField, ClipList, ClipOptions } from "../parts/clips";
import { Wording } from "../parts/fields";
import { Preview } from "../parts/preview";
import { post } from "../state/api";
import type { Cursor } from "../state/cursor";
import { linkTo, useDraft } from "../state/use-session";
import { removeCards } from "./items";
import { Recognition } from "./recognition";

function Media({ entry }: { entry: Cursor }): JSX.Element {
    const sound = entry.key("sound");
    return (
        <Panel title="What it plays" hint="Several files play one after another.">
            <ClipList
                at={entry.key("play")}
                thing="file"
                least={sound.value ? 0 : 1}
                onlyOptions={sound.value ? undefined : entry}
            />
            {Array.isArray(entry.key("play").value) &&
                !sound.value &&
                ["from", "to", "volume", "captions"].some((key) => entry.key(key).value) && (
                    <More title="Length, captions and volume of them all">
                        <ClipOptions
                            clip={entry}
                            name={entry.key("play").list().item(0).spelledOut("play").key("play").value}
                        />
                    </More>
                )}
            <More title="A recording under the pictures">
                <ClipField at={sound} label="Recording" options={entry} />
            </More>
            <More title="A version with audio description">
                <ClipList at={entry.key("described")} thing="described file" />
            </More>
        </Panel>
    );
}

export function ItemPage({ code }: { code: string }): JSX.Element {
    const { session, draft, problems, vocabulary } = useDraft();
    const card = draft.cards.find((each) => each.code === code);
    const entry = session.cursor("map").key("codes").named(code).spelledOut("play");
    const back = (
        <a className="back" href={linkTo("items")}>
            <Icon name="back" />
            All items
        </a>
    );
    if (!card || entry.value === undefined)
        return <Page title="This item is no longer in the show">{back}</Page>;
    const play = async () => {
        if (await session.attempt(() => session.inTurn(() => post("play", { code }))))
            session.notify({ text: "It is playing on the kiosk." });
    };
    const remove = () => {
        location.hash = linkTo("items");
        removeCards(session, new Set([code]), `Remove “${card.label}”`);
    };
    return (
        <>
            {back}
            <Page title={card.label}>
                <ProblemList
                    problems={problems.filter(({ keys }) => keys?.[0] === "codes" && keys[1] === code)}
                />
                <div className="with-preview">
                    <div className="stack">
                        <Panel title="Words">
                            <Wording at={entry.key("label")} label="Label" placeholder={card.label} />
                            {card.file && (
                                <Wording at={entry.key("about")} label="Text beside it" lines={3} />
                            )}
                            {card.file && <Wording at={entry.key("credit")} label="Credit" />}
                        </Panel>
                        {card.file && <Media entry={entry} />}
                        {!card.forStaff && <Recognition code={code} entry={entry} />}
                        <div>
                            <Button kind="danger" onClick={remove}>
                                Remove from the show
                            </Button>
                        </div>
                    </div>
                    <div className="stack preview">
                        <Preview code={code} name={card.label} />
                        {vocabulary.hasKiosk && (
                            <Button icon="play" onClick={play}>
                                Play on the kiosk
                            </Button>
                        )}
                    </div>
                </div>
            </Page>
        </>
    );
}
