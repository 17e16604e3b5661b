// What an exercise with parts adds to the page: their list, and the choice of which one Run tries.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Case, Exercise} from "../types.js" */
import { byId, element, fieldById, fill } from "../dom.js";
import { OwnInput } from "./own_input.js";

/** @param {Exercise} exercise */
export function listParts({ parts }) {
    const total = parts.reduce((sum, { weight }) => sum + weight, 0);
    const hasRules = parts.some(({ forbid }) => forbid.length > 0);
    const titles = ["Part", "Share of the score", ...(hasRules ? ["May not call"] : [])];
    const rows = parts.map(({ name, title, weight, forbid }) =>
        element(
            "tr",
            {},
            element(
                "th",
                { scope: "row" },
                element("code", {}, name),
                title !== name && element("div", { class: "small" }, title),
            ),
            element("td", {}, `${Number(((100 * weight) / total).toFixed(1))}%`),
            hasRules && element("td", { class: "forbid" }, forbid.join(", ")),
        ),
    );
    byId("parts").hidden = parts.length === 0;
    fill(
        byId("part-list"),
        element(
            "thead",
            {},
            element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title))),
        ),
        element("tbody", {}, ...rows),
    );
}

/** Which part Run tries, and the input that the student has typed for it. */
export class PartChoice {
    #choice = fieldById("part");
    /** @type {Map<string, OwnInput>} by part. An exercise without parts has one, with no name */
    #inputs;
    #remember;

    /**
     * @param {Exercise} exercise
     * @param {PersonalStorage} storage
     */
    constructor(exercise, storage) {
        const { name, parts } = exercise;
        this.#inputs = new Map(
            parts.map((part) => [part.name, new OwnInput(`${name}/${part.name}`, part, storage)]),
        );
        if (parts.length === 0) {
            this.#inputs.set("", new OwnInput(name, exercise, storage));
        }
        this.#choice.hidden = parts.length === 0;
        this.#choice.append(...parts.map((part) => element("option", {}, part.name)));
        this.#remember = () => storage.write(`part/${name}`, this.#choice.value);
        this.#choice.addEventListener("change", () => this.#choose(this.#choice.value));
        this.#choose(storage.read(`part/${name}`) ?? "");
    }

    /** @returns {?{part?: string, inputs: Case[]}} null if what is typed is no case */
    read() {
        const inputs = this.#input ? this.#input.read() : [];
        return inputs && { part: this.#choice.value || undefined, inputs };
    }

    /**
     * @param {Case} input
     * @param {string} part
     */
    load(input, part) {
        this.#choose(part);
        this.#input?.load(input);
    }

    focus() {
        this.#input?.focus();
    }

    get #input() {
        return this.#inputs.get(this.#choice.value);
    }

    /** @param {string} part empty for all of them */
    #choose(part) {
        this.#choice.value = this.#inputs.has(part) ? part : "";
        this.#remember();
        const advice = "Choose one part beside Run, and you can give it an input of your own.";
        fill(byId("own-input"), this.#input?.view ?? element("p", { class: "empty" }, advice));
    }
}
