/** @import {Case, Exercise} from "./types.js" */
import { caseText, parseCase } from "./cases.js";
import { button, byId, fieldById, fill } from "./dom.js";
import { recall, remember } from "./storage.js";

/** The case that the student types, which Run tries after the examples. */
export class OwnInput {
    #query = fieldById("own-query");
    #keys = fieldById("own-keys");
    #prefix;

    /**
     * @param {Exercise} exercise
     * @param {string} prefix of this person's stored values
     */
    constructor(exercise, prefix) {
        this.#prefix = prefix;
        for (const field of [this.#query, this.#keys]) {
            field.value = recall(prefix + field.id) ?? "";
            field.addEventListener("input", () => this.#save());
        }
        fill(
            byId("own-choices"),
            ...exercise.examples.map((example, index) =>
                button(`Copy example ${index + 1}`, () => this.load(example)),
            ),
            button("Clear", () => this.load(null)),
        );
    }

    /**
     * Throws if what is typed is no case.
     * @returns {Case[]}
     */
    read() {
        const typed = (this.#query.value + this.#keys.value).trim() !== "";
        return typed ? [parseCase(this.#query.value, this.#keys.value)] : [];
    }

    /** @param {?Case} input */
    load(input) {
        const text = input ? caseText(input) : { query: "", keys: "" };
        this.#query.value = text.query;
        this.#keys.value = text.keys;
        this.#save();
    }

    /** @param {string} problem */
    complain(problem) {
        byId("own-problem").textContent = problem;
    }

    #save() {
        this.complain("");
        for (const field of [this.#query, this.#keys]) {
            remember(this.#prefix + field.id, field.value);
        }
    }
}
