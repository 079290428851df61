import {
    type Change,
    entriesOf,
    isByLanguage,
    isMapping,
    keyword,
    listOf,
    mapping,
    textOf,
    unlessEmpty,
    type Value,
} from "./values";

/** What the undo button calls a change. Changes in a row with one `group` are undone together. */
export type Act = { name: string; group?: string };

/** One place in a document: its value, and the way to change it. A form's field needs nothing else. */
export class Cursor {
    constructor(
        readonly value: Value | undefined,
        readonly path: string,
        readonly update: (change: Change, act: Act) => void,
    ) {}

    get text(): string {
        return textOf(this.value);
    }

    set(value: Value | undefined, act: string): void {
        this.update(() => value, { name: act });
    }

    /** The same value in another form. `write` also gets the value that it replaces. */
    view(
        step: string,
        read: Change,
        write: (inner: Value | undefined, outer: Value | undefined) => Value | undefined,
    ): Cursor {
        return new Cursor(read(this.value), `${this.path}/${step}`, (change, act) =>
            this.update((outer) => write(change(read(outer)), outer), act),
        );
    }

    /** Under one of Curio's own keys. A map that loses its last key goes too. */
    key(name: string): Cursor {
        return this.child(name, (key) => keyword(key) === keyword(name));
    }

    /** Under a code or a name of the owner's. */
    named(name: string): Cursor {
        return this.child(name, (key) => key === name);
    }

    /** The same, but left blank where it would go. */
    kept(): Cursor {
        return this.view(
            "",
            (value) => value,
            (inner) => inner ?? null,
        );
    }

    /** One value counts as a list of one, and stays as it was written while it is alone. */
    list(): Cursor {
        return this.view("", listOf, (inner, outer) => {
            const items = listOf(inner);
            return items.length === 1 && !Array.isArray(outer) ? items[0] : unlessEmpty(items);
        });
    }

    item(index: number): Cursor {
        return this.view(
            String(index),
            (list) => listOf(list)[index],
            (inner, outer) => {
                const items = [...listOf(outer)];
                items.splice(index, 1, ...(inner === undefined ? [] : [inner]));
                return items;
            },
        );
    }

    /** For a value that may stand for a map of this one key, as `moon.mp4` does for `{play: moon.mp4}`. */
    spelledOut(key: string): Cursor {
        const isShort = (value: Value | undefined) => !isMapping(value) || isByLanguage(value);
        return this.view(
            "",
            (value) =>
                value !== undefined && value !== null && isShort(value) ? mapping({ [key]: value }) : value,
            (inner, outer) => {
                const [only, ...others] = entriesOf(inner);
                return only?.[0] === key && others.length === 0 && isShort(outer) ? only[1] : inner;
            },
        );
    }

    /** A plain value counts as that of the first language, and stays plain until another has one. */
    inLanguage(language: string, languages: string[]): Cursor {
        const first = languages[0] ?? "en";
        return this.view(
            "",
            (value) =>
                value === undefined || value === null || isByLanguage(value)
                    ? value
                    : mapping({ [first]: value }),
            (inner, outer) => {
                const [only, ...others] = entriesOf(inner);
                return only?.[0] === first && others.length === 0 && !isByLanguage(outer) ? only[1] : inner;
            },
        ).key(language);
    }

    private child(name: string, matches: (key: string) => boolean): Cursor {
        return this.view(
            name,
            (value) => entriesOf(value).find(([key]) => matches(key))?.[1],
            (inner, outer) => {
                const entries = [...entriesOf(outer)];
                const found = entries.findIndex(([key]) => matches(key));
                const index = found < 0 ? entries.length : found;
                if (inner === undefined) entries.splice(index, 1);
                else entries[index] = [entries[index]?.[0] ?? name, inner];
                return unlessEmpty({ entries });
            },
        );
    }
}

/** Applies several changes through cursors, and returns the value that results. */
export function edited(value: Value | undefined, edit: (cursor: Cursor) => void): Value | undefined {
    let result = value;
    edit(
        new Cursor(value, "", (change) => {
            result = change(result);
        }),
    );
    return result;
}
