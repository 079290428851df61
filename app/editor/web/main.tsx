import { createRoot } from "react-dom/client";
import { App } from "./app";
import { Session } from "./state/session";
import { SessionContext } from "./state/use-session";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/forms.css";
import "./styles/items.css";

const session = new Session();
const root = document.getElementById("root");
if (root)
    createRoot(root).render(
        <SessionContext.Provider value={session}>
            <App />
        </SessionContext.Provider>,
    );
void session.start();
