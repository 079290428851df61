import { useRef, useState } from "react";
import { Icon, Page } from "../parts/basics";
import { useTyping } from "../parts/fields";
import type { DocumentName } from "../state/api";
import { linkTo, useDraft, useRoute } from "../state/use-session";

const lineHeight = 22;

function Source({ name, file }: { name: DocumentName; file: string }): JSX.Element {
    const { session, draft, problems: all } = useDraft();
    const [sending, setSending] = useState<string>();
    const box = useRef<HTMLTextAreaElement>(null);
    const send = async (text: string) => {
        setSending(text);
        const saved = await session.attempt(() =>
            session.command("edit", { document: name, text, act: `Type in ${file}`, group: name }),
        );
        setRefused(!saved);
        if (saved) setSending((latest) => (latest === text ? undefined : latest));
    };
    const [isRefused, setRefused] = useState(false);
    const { text, type, flush, clash } = useTyping(
        sending ?? draft[name].text.replace(/\r\n?/g, "\n"),
        (typed) => void send(typed),
    );
    const problems = all.filter((problem) => problem.file.startsWith("settings") === (name === "settings"));
    const lines = text.split("\n");
    const goTo = (line: number) => {
        const start = lines.slice(0, line - 1).join("\n").length + (line > 1 ? 1 : 0);
        box.current?.focus({ preventScroll: true });
        box.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
        box.current?.closest(".source")?.scrollTo(0, (line - 4) * lineHeight);
    };
    return (
        <>
            {clash}
            {isRefused && (
                <p className="banner error">
                    This text has not been saved. Your next change here tries again, in place of the draft's
                    text.
                </p>
            )}
            <div className="source">
                <pre aria-hidden="true">{lines.map((_, index) => index + 1).join("\n")}</pre>
                <div
                    className="lines"
                    style={{
                        height: (lines.length + 1) * lineHeight,
                        minWidth: `${lines.reduce((most, line) => Math.max(most, line.length), 0) + 4}ch`,
                    }}
                >
                    {problems
                        .filter(({ line }) => line > 0)
                        .map(({ line, message, error }) => (
                            <mark
                                key={line + message}
                                className={error ? "error" : "warning"}
                                style={{ top: (line - 1) * lineHeight }}
                            />
                        ))}
                    <textarea
                        ref={box}
                        aria-label={file}
                        value={text}
                        wrap="off"
                        spellCheck={false}
                        autoCapitalize="off"
                        autoCorrect="off"
                        onBlur={flush}
                        onChange={({ target }) => type(target.value)}
                    />
                </div>
            </div>
            <ul className="problems" aria-live="polite">
                {problems.slice(0, 100).map(({ line, message, error }) => (
                    <li key={line + message} className={error ? "error" : "warning"}>
                        <Icon name="alert" />
                        <span>
                            {line > 0 && (
                                <button type="button" className="link" onClick={() => goTo(line)}>
                                    Line {line}
                                </button>
                            )}{" "}
                            <b>{error ? "To mend" : "Worth a look"}:</b> {message}
                        </span>
                    </li>
                ))}
            </ul>
        </>
    );
}

export function YamlPage(): JSX.Element {
    const name = useRoute()[1] === "settings" ? "settings" : "map";
    const files = { map: "content.yaml", settings: "settings.yaml" };
    return (
        <Page title="YAML" lead="The same draft as text, for those who prefer it. Nothing needs this page.">
            <div className="row tabs">
                {Object.entries(files).map(([each, file]) => (
                    <a
                        key={each}
                        href={linkTo("yaml", each)}
                        aria-current={each === name ? "true" : undefined}
                    >
                        {file}
                    </a>
                ))}
            </div>
            <Source key={name} name={name} file={files[name]} />
        </Page>
    );
}
