import { useState } from "react";
import { Button, Page, Panel, ProblemList } from "../parts/basics";
import { Choice, Field, type Option, useChoice } from "../parts/fields";
import { download, type Problem } from "../state/api";
import { counted } from "../state/upload";
import { linkTo, useDraft } from "../state/use-session";

type Printed = { cards: number; pages: number; problems: Problem[] };

export const papers: Option[] = [
    ["a4", "A4"],
    ["letter", "US Letter"],
];
export const cardSizes: Option[] = [
    ["card", "Card, 60 × 84 mm"],
    ["large", "Large, 90 × 126 mm"],
    ["sticker", "Sticker, 36 × 42 mm"],
];

/** Of all the cards, unless `codes` are given. */
export function PrintForm({ codes }: { codes?: string[] }): JSX.Element {
    const { session } = useDraft();
    const settings = session.cursor("settings");
    const paperAt = useChoice(settings.key("paper").text || "a4");
    const paper = paperAt.text;
    const sizeAt = useChoice(settings.key("card_size").text || "card");
    const size = sizeAt.text;
    const [ownSize, setOwnSize] = useState("85x55");
    const [printed, setPrinted] = useState<Printed>();
    const print = async () => {
        const result = await session.attempt(() =>
            session.runJob<Printed>("cards", { paper, size: size === "own" ? ownSize : size, codes }),
        );
        setPrinted(result);
        if (result) download("cards.pdf");
    };
    return (
        <>
            <div className="columns">
                <Choice at={paperAt} label="Paper" options={papers} />
                <Choice at={sizeAt} label="Size" options={[...cardSizes, ["own", "Another size"]]} />
                {size === "own" && (
                    <Field label="Width x height, in millimetres">
                        {(ids) => (
                            <input
                                {...ids}
                                value={ownSize}
                                onChange={({ target }) => setOwnSize(target.value)}
                            />
                        )}
                    </Field>
                )}
            </div>
            <div>
                <Button kind="main" icon="cards" disabled={codes?.length === 0} onClick={print}>
                    Download the cards
                </Button>
            </div>
            <output>
                {printed &&
                    `Your browser has downloaded ${counted(printed.cards, "card")} on ${counted(printed.pages, "page")}. Print them at actual size, on matt paper.`}
            </output>
            <ProblemList problems={printed?.problems ?? []} />
        </>
    );
}

export function CardsPage(): JSX.Element {
    const { session, draft } = useDraft();
    const fresh = draft.cards.filter(({ isNew }) => isNew).map(({ code }) => code);
    const staff = draft.cards.filter(({ forStaff }) => forStaff);
    const whichAt = useChoice(fresh.length > 0 && fresh.length < draft.cards.length ? "new" : "all");
    const which = whichAt.text;
    const sets: Option[] = [
        ["all", "All the cards"],
        ["new", `Those not yet printed (${fresh.length})`],
        ["staff", `The staff cards (${staff.length})`],
    ];
    const renew = async () => {
        if (await session.attempt(() => session.command("renew-staff")))
            session.notify({
                text: "The draft has new staff cards. Print them, then publish.",
                canUndo: true,
            });
    };
    return (
        <Page
            title="Cards"
            lead={
                <>
                    To print only some, choose them under <a href={linkTo("items")}>Items</a>.
                </>
            }
        >
            {draft.hasChanges && <p className="banner">New cards will work once you publish.</p>}
            <Panel title="Print">
                <Choice at={whichAt} label="Which cards" options={sets} />
                <PrintForm
                    codes={
                        which === "new"
                            ? fresh
                            : which === "staff"
                              ? staff.map(({ code }) => code)
                              : undefined
                    }
                />
            </Panel>
            <Panel
                title="Staff cards"
                hint="They are like keys, so keep them from visitors. You need the edit card to come back here."
            >
                <p>{staff.map(({ label }) => label).join(" · ") || "The show gets them when you publish."}</p>
                <div>
                    <Button icon="key" onClick={renew}>
                        One is lost: replace them all
                    </Button>
                </div>
            </Panel>
        </Page>
    );
}
