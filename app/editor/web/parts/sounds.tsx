import type { Cursor } from "../state/cursor";
import { useDraft } from "../state/use-session";
import { More } from "./basics";
import { FileField } from "./fields";

/** `owner` is "kiosk", or a game's name. */
export function Sounds({ at, owner }: { at: Cursor; owner: string }): JSX.Element {
    const names = useDraft().vocabulary.sounds[owner] ?? [];
    return (
        <More title="Your own sounds">
            <div className="columns">
                {names.map((name) => (
                    <FileField
                        key={name}
                        at={at.key(name)}
                        label={`Sound for “${name.replace(/_/g, " ")}”`}
                        kinds={["sound", "other"]}
                        none={at.key(name).value ? "Notes, as on the YAML page" : "Curio's own"}
                    />
                ))}
            </div>
        </More>
    );
}
