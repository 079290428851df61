// A YAML file's values, as app/editor/draft/tree.h sends them. Nothing here changes a value in place.

/** A key, its value, and the key that it had before if it is being renamed. */
export type Entry = [string, Value] | [string, Value, string];
export type Mapping = { entries: Entry[] };
export type Value = null | string | Value[] | Mapping;

/** A value that is absent is undefined. */
export type Change = (value: Value | undefined) => Value | undefined;

export function isMapping(value: Value | undefined): value is Mapping {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapping(fields: Record<string, Value>): Mapping {
    return { entries: Object.entries(fields) };
}

export function entriesOf(value: Value | undefined): Entry[] {
    return isMapping(value) ? value.entries : [];
}

export function listOf(value: Value | undefined): Value[] {
    return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

export function textOf(value: Value | undefined): string {
    return typeof value === "string" ? value : "";
}

/** Curio's own words may be typed in any letter case, and with spaces or hyphens. */
export function keyword(text: string): string {
    return text.trim().toLowerCase().replace(/[ -]/g, "_");
}

export function isByLanguage(value: Value | undefined): value is Mapping {
    const keys = entriesOf(value).map(([key]) => key);
    return keys.length > 0 && keys.every((key) => key !== "to" && /^[a-z]{2,3}([-_][a-z0-9]+)*$/i.test(key));
}

export function isYes(value: Value | undefined, otherwise = false): boolean {
    return typeof value === "string" ? ["yes", "true", "on"].includes(keyword(value)) : otherwise;
}

/** Undefined if there is nothing to keep. */
export function unlessEmpty(value: Value | undefined): Value | undefined {
    const isEmpty =
        value === "" || (Array.isArray(value) ? value : isMapping(value) ? value.entries : [0]).length === 0;
    return isEmpty ? undefined : value;
}

/** From seconds, m:ss or h:mm:ss. */
export function secondsOf(value: Value | undefined): number | undefined {
    const seconds = textOf(value)
        .split(":")
        .reduce((sum, part) => 60 * sum + Number.parseFloat(part), 0);
    return Number.isNaN(seconds) ? undefined : seconds;
}

export function timeText(seconds: number): string {
    const tenths = Math.round(10 * seconds);
    const rest = (tenths % 600) / 10;
    return `${Math.floor(tenths / 600)}:${rest < 10 ? "0" : ""}${rest}`;
}

/** Whether two changes to one value touch the same part of it. A list counts as one part. */
export function overlap(
    base: Value | undefined,
    mine: Value | undefined,
    theirs: Value | undefined,
): boolean {
    const [was, own, other] = [base, mine, theirs].map((value) => JSON.stringify(value));
    if (was === own || was === other || own === other) return false;
    if (!isMapping(mine) || !isMapping(theirs)) return true;
    const sides = [base, mine, theirs].map(
        (value) => new Map(entriesOf(value).map(([key, each]) => [key, each])),
    );
    const keys = new Set(sides.flatMap((side) => [...side.keys()]));
    return [...keys].some((key) => overlap(sides[0]?.get(key), sides[1]?.get(key), sides[2]?.get(key)));
}
