import { useState } from "react";
import { Icon, Page } from "../parts/basics";
import { Field } from "../parts/fields";
import { useSession } from "../state/use-session";

export function SignIn(): JSX.Element {
    const { session, signInError } = useSession();
    const [pin, setPin] = useState("");
    return (
        <main className="sign-in">
            <form
                className="panel"
                onSubmit={(event) => {
                    event.preventDefault();
                    void session.signIn(pin.replace(/\D/g, ""));
                }}
            >
                <Icon name="star" />
                <Page
                    title="Edit your Curio"
                    lead="Type the PIN that is on the kiosk's screen. If there is none, show the kiosk its edit card."
                >
                    <Field label="PIN">
                        {(ids) => (
                            <input
                                {...ids}
                                value={pin}
                                required
                                pattern="\s*\d{3}\s*\d{3}\s*"
                                title="Six digits"
                                inputMode="numeric"
                                autoComplete="one-time-code"
                                onChange={({ target }) => setPin(target.value)}
                            />
                        )}
                    </Field>
                    <p role="alert">{signInError}</p>
                    <button type="submit" className="button main">
                        Open the editor
                    </button>
                    <p className="hint">On a desktop, open the address that “curio edit” printed.</p>
                </Page>
            </form>
        </main>
    );
}
