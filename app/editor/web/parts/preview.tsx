import { useState } from "react";
import { apiUrl } from "../state/api";
import { useDraft } from "../state/use-session";
import { Field, languageName } from "./fields";

/** An item or a screen of the draft, as the kiosk draws it. */
export function Preview({
    code = "",
    screen = "",
    name,
}: {
    code?: string;
    screen?: string;
    name: string;
}): JSX.Element {
    const { session, draft } = useDraft();
    const [language, setLanguage] = useState("");
    const [failed, setFailed] = useState("");
    const source = apiUrl("preview", { code, screen, language, revision: draft.revision });
    return (
        <div className="stack">
            <div className="screen">
                {failed === source ? (
                    <p>This cannot be shown until its problem is mended.</p>
                ) : (
                    <img
                        src={source}
                        alt={`${name}, on the kiosk's screen`}
                        onError={() => setFailed(source)}
                    />
                )}
            </div>
            {session.languages.length > 1 && (
                <Field label="Preview in">
                    {(ids) => (
                        <select
                            {...ids}
                            value={language || session.languages[0]}
                            onChange={({ target }) => setLanguage(target.value)}
                        >
                            {session.languages.map((each) => (
                                <option key={each} value={each}>
                                    {languageName(each)}
                                </option>
                            ))}
                        </select>
                    )}
                </Field>
            )}
        </div>
    );
}
