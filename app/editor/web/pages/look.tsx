import { useState } from "react";
import { Button, More, Page, Panel, ProblemList } from "../parts/basics";
import { ClipField, ClipList } from "../parts/clips";
import {
    append,
    Choice,
    ColourField,
    Field,
    FileField,
    ListField,
    languageName,
    type Option,
    TextField,
    useChoice,
    Wording,
    withDefault,
    YesOrNo,
} from "../parts/fields";
import { Preview } from "../parts/preview";
import { Sounds } from "../parts/sounds";
import type { Cursor } from "../state/cursor";
import { useDraft } from "../state/use-session";
import { keyword } from "../state/values";

const translated = "en cy fr de es it nl pl ar ja zh".split(" ");
const others =
    "bg bn ca cs da el eu fa fi ga gd gl he hi hr hu id is ko lt lv mi mt nb pa pt ro ru sk sl so sv sw ta th tr uk ur vi".split(
        " ",
    );

const screens: Option[] = [
    ["idle", "Waiting for a visitor"],
    ["intro", "The intro"],
    ["unknown", "An unknown code"],
    ["finale", "The finale"],
];

function Theme({ theme }: { theme: Cursor }): JSX.Element {
    const isGallery = keyword(theme.key("style").text) === "gallery";
    const colours = theme.key("colours");
    return (
        <Panel title="Style">
            <div className="columns">
                <Choice
                    at={withDefault(theme.key("style"), "playful")}
                    label="Style"
                    options={[
                        ["playful", "Playful"],
                        ["gallery", "Gallery: quiet and plain"],
                    ]}
                />
                <Choice
                    at={withDefault(theme.key("mirror"), "corner")}
                    label="Visitors see themselves"
                    options={[
                        ["corner", "In a corner"],
                        ["large", "Full screen, among bubbles"],
                        ["hidden", "Only when they need to aim"],
                    ]}
                />
            </div>
            <div className="columns narrow">
                <ColourField
                    at={colours.key("background")}
                    label="Background"
                    usual={isGallery ? "#f5f2eb" : "#171433"}
                />
                <ColourField
                    at={colours.key("text")}
                    label="Text"
                    usual={isGallery ? "#1e1c1a" : "#fff6e5"}
                />
                <ColourField
                    at={colours.key("accent")}
                    label="Accent"
                    usual={isGallery ? "#9a3b26" : "#ffc24b"}
                />
            </div>
            <div className="columns">
                <FileField at={theme.key("logo")} label="Logo" kinds={["picture"]} />
                <FileField at={theme.key("font")} label="Font" kinds={["other"]} none="The style's own" />
            </div>
            <TextField
                at={theme.key("text_size")}
                label="Size of text, in percent"
                placeholder="100"
                hint="From 80 to 200."
                numeric
            />
        </Panel>
    );
}

function Languages({ map }: { map: Cursor }): JSX.Element {
    const { session } = useDraft();
    const { languages } = session;
    const list = map
        .key("languages")
        .view(
            "",
            (value) => value ?? ["en"],
            (inner) => inner,
        )
        .list();
    const byName = (codes: string[], note: string) =>
        codes
            .filter((code) => !languages.includes(code))
            .map((code): Option => [code, languageName(code) + note])
            .sort((a, b) => a[1].localeCompare(b[1]));
    const options: Option[] = [
        ["", "Choose…"],
        ...byName(translated, ""),
        ...byName(others, " (you give Curio's phrases)"),
    ];
    const wanted = useChoice("");
    const add = () => {
        append(list, [wanted.text], "Add a language");
        wanted.set("", "");
    };
    return (
        <Panel
            title="Languages"
            hint="The first is the one that visitors meet. Each gets its own box wherever there are words, and a card under Items can switch to it. Removing one removes its words too."
        >
            <ListField at={list} thing="language" ordered least={1}>
                {(item) => <b>{languageName(item.text)}</b>}
            </ListField>
            <div className="row with-upload">
                <Choice at={wanted} label="Another language" options={options} />
                <Button icon="add" label="Add the language" disabled={!wanted.text} onClick={add}>
                    Add
                </Button>
            </div>
            {languages.length > 1 && (
                <YesOrNo at={map.key("two_languages")} label="Show the first two together" />
            )}
        </Panel>
    );
}

function Phrases({ text }: { text: Cursor }): JSX.Element {
    const { phrases } = useDraft().vocabulary;
    const [search, setSearch] = useState("");
    const found = Object.entries(phrases).filter(([key, english]) =>
        search
            ? english.toLowerCase().includes(search.toLowerCase())
            : text.key(key).value !== undefined || key.startsWith("idle_"),
    );
    return (
        <>
            <Field label="Find a phrase to change" hint="Type a word of it, in English.">
                {(ids) => (
                    <input
                        {...ids}
                        type="search"
                        value={search}
                        onChange={({ target }) => setSearch(target.value)}
                    />
                )}
            </Field>
            {found.slice(0, 20).map(([key, english]) => (
                <Wording key={key} at={text.key(key)} label={`“${english || key}”`} />
            ))}
        </>
    );
}

export function LookPage(): JSX.Element {
    const { session, problems } = useDraft();
    const map = session.cursor("map");
    const screenAt = useChoice("idle");
    const screen = screenAt.text;
    return (
        <Page title="Look" lead="What visitors see and hear between the items.">
            <ProblemList
                problems={problems.filter(
                    ({ keys }) => keys?.[0] && !["codes", "games", "hunts", "quizzes"].includes(keys[0]),
                )}
            />
            <div className="with-preview">
                <div className="stack">
                    <Panel title="Title">
                        <Wording at={map.key("title")} label="The show's title" placeholder="Curio" />
                    </Panel>
                    <Theme theme={map.key("theme")} />
                    <Languages map={map} />
                    <Panel
                        title="While it waits"
                        hint="These play in turn. With none, Curio shows the title and your items."
                    >
                        <ClipList at={map.key("idle")} thing="waiting clip" />
                    </Panel>
                    <Panel title="Other clips">
                        <ClipField at={map.key("intro")} label="When the kiosk starts" />
                        <ClipField at={map.key("unknown")} label="For a code that it does not know" />
                        <ClipField at={map.key("finale")} label="Once every item has been shown" />
                    </Panel>
                    <Panel title="Playing">
                        <div className="columns">
                            <Choice
                                at={withDefault(map.key("while_playing"), "interrupt")}
                                label="A card that is shown during a clip"
                                options={[
                                    ["interrupt", "Plays at once"],
                                    ["queue", "Plays next"],
                                    ["ignore", "Does nothing"],
                                ]}
                            />
                            <Choice
                                at={map.key("level_sound")}
                                label="Make clips equally loud"
                                options={[
                                    ["", "All that have no volume of their own"],
                                    ["yes", "All"],
                                    ["no", "None"],
                                ]}
                            />
                        </div>
                        <Sounds at={map.key("sounds")} owner="kiosk" />
                        <More title="Your own phrases">
                            <Phrases text={map.key("text")} />
                        </More>
                    </Panel>
                </div>
                <div className="stack preview">
                    <Preview screen={screen} name={screens.find(([each]) => each === screen)?.[1] ?? ""} />
                    <Choice at={screenAt} label="Screen to preview" options={screens} />
                </div>
            </div>
        </Page>
    );
}
