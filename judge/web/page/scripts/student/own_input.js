/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Argument, Case, Part, Signature} from "../types.js" */
import { arrayText } from "../array_text.js";
import { button, element, fill } from "../dom.js";
import { assignmentsIn, readCase } from "./case_reader.js";

/** @typedef {Record<string, string>} Texts what is typed for each argument */

const maxEarlierInputs = 10;

/** @param {Texts} texts */
const isBlank = (texts) => Object.values(texts).every((text) => text.trim() === "");

/**
 * "n × d numbers from -1000 to 1000".
 * @param {Argument} argument
 */
function describe({ shape, type, range, of, size, also = [] }) {
    if (size) {
        return `a whole number, the size ${size}`;
    }
    const many = shape.length > 0 && shape.join(" × ");
    if (type === "bool") {
        return many ? `${many} of true and false` : "true or false";
    }
    if (Array.isArray(of)) {
        return `one of ${of.join(", ")}`;
    }
    const noun = type === "float" ? "number" : "whole number";
    const [low, high] = range ?? [0, typeof of === "number" ? of - 1 : `${of} − 1`];
    const others = also.map((value) => `, or ${arrayText(value)}`).join("");
    return `${many ? `${many} ${noun}s` : `a ${noun}`} from ${low} to ${high}${others}`;
}

/** The case that the student types, which Run tries after the examples. */
export class OwnInput {
    view = element("div", { class: "fields" });
    /** @type {Map<string, {field: HTMLTextAreaElement, problem: HTMLElement}>} */
    #fields = new Map();
    /** @type {Texts[]} what was replaced, the latest last */
    #earlier = [];
    #back = button("Back to my earlier input", () => this.#goBack());
    #signature;
    #save;

    /**
     * @param {string} name under which the browser keeps it
     * @param {Part} part
     * @param {PersonalStorage} storage
     */
    constructor(name, part, storage) {
        const [signature, examples] = [/** @type {Signature} */ (part.signature), part.examples];
        const key = `input/${name}/`;
        this.#signature = signature;
        this.#save = () => storage.write(key, { texts: this.#texts, earlier: this.#earlier });
        fill(
            this.view,
            element(
                "div",
                { class: "choices" },
                ...examples.map((example, index) =>
                    button(`Copy example ${index + 1}`, () => this.load(example)),
                ),
                button("Clear", () => this.#replace({})),
                this.#back,
            ),
            ...signature.arguments.map((argument) => this.#makeField(argument, examples[0])),
        );
        const restore = (/** @type {?{texts: Texts, earlier: Texts[]}} */ stored) => {
            this.#earlier = stored?.earlier ?? [];
            this.#show(stored?.texts ?? {});
        };
        restore(storage.read(key));
        storage.watch(key, (_, stored) => restore(stored));
    }

    /** @returns {?Case[]} null if what is typed is no case. The fields then say why */
    read() {
        if (isBlank(this.#texts)) {
            return [];
        }
        const { input, problems } = readCase(this.#texts, this.#signature);
        this.#showProblems(problems);
        return problems.size === 0 ? [input] : null;
    }

    /** @param {Case} input */
    load(input) {
        const names = [...this.#fields.keys()];
        this.#replace(
            Object.fromEntries(names.map((name) => [name, arrayText(input[name] ?? [])])),
        );
    }

    /** Goes to the first field that is at fault, or else to the first. */
    focus() {
        const fields = [...this.#fields.values()];
        const { field, problem } = fields.find((each) => each.problem.textContent) ?? fields[0];
        field.focus();
        problem.scrollIntoView({ block: "nearest" });
    }

    /** @returns {Texts} */
    get #texts() {
        return Object.fromEntries(
            [...this.#fields].map(([name, { field }]) => [name, field.value]),
        );
    }

    /**
     * @param {Argument} argument
     * @param {Case} example
     */
    #makeField(argument, example) {
        const id = `argument-${argument.name}`;
        const field = element("textarea", {
            id,
            rows: argument.shape.length > 1 ? "2" : "1",
            spellcheck: "false",
            autocapitalize: "off",
            placeholder: arrayText(example?.[argument.name] ?? []),
            "aria-describedby": `${id}-help ${id}-problem`,
        });
        const problem = element("p", { id: `${id}-problem`, class: "problem", role: "alert" });
        this.#fields.set(argument.name, { field, problem });
        field.addEventListener("input", () => {
            this.#showProblems(new Map());
            this.#save();
        });
        field.addEventListener("paste", (event) => this.#spreadWholeCase(event));
        return element(
            "div",
            { class: "field" },
            element("label", { for: id }, argument.name),
            element("span", { id: `${id}-help`, class: "muted" }, describe(argument)),
            field,
            problem,
        );
    }

    /**
     * A pasted case, with a line for each argument, fills every field.
     * @param {ClipboardEvent} event
     */
    #spreadWholeCase(event) {
        const pasted = assignmentsIn(event.clipboardData?.getData("text/plain") ?? "");
        if ([...this.#fields.keys()].every((name) => pasted.has(name))) {
            event.preventDefault();
            this.#replace(Object.fromEntries(pasted));
        }
    }

    /** @param {Texts} texts */
    #replace(texts) {
        const before = this.#texts;
        this.#show(texts);
        const others = (/** @type {Texts} */ one, /** @type {Texts[]} */ all) =>
            all.filter((each) => JSON.stringify(each) !== JSON.stringify(one));
        this.#earlier = others(this.#texts, [...others(before, this.#earlier), before])
            .filter((each) => !isBlank(each))
            .slice(-maxEarlierInputs);
        this.#back.hidden = this.#earlier.length === 0;
        this.#save();
    }

    /** The present input goes to the far end of the list, so that going back loses nothing either. */
    #goBack() {
        const present = this.#texts;
        const previous = /** @type {Texts} */ (this.#earlier.pop());
        if (!isBlank(present)) {
            this.#earlier.unshift(present);
        }
        this.#show(previous);
        this.#save();
        this.focus();
    }

    /** @param {Texts} texts */
    #show(texts) {
        this.#fields.forEach(({ field }, name) => (field.value = texts[name] ?? ""));
        this.#back.hidden = this.#earlier.length === 0;
        this.#showProblems(new Map());
    }

    /** @param {Map<string, string>} problems by argument */
    #showProblems(problems) {
        for (const [name, { field, problem }] of this.#fields) {
            problem.textContent = problems.get(name) ?? "";
            field.setAttribute("aria-invalid", String(problems.has(name)));
        }
    }
}
