// Drafts that something else has replaced. The server keeps the latest of them, so they follow the
// student to any device. Until it has one, that waits in the browser's storage.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Code} from "../types.js" */
import { ApiError, get, post } from "../api.js";

/** @typedef {Code & {reason: string, replaced_at: number}} EarlierDraft */

/** As many as the server keeps. */
const maxDrafts = 20;

/** @type {(one: Code, other: Code) => boolean} */
const isSame = (one, other) => one.source === other.source && one.language === other.language;

/** Fires "add", with the exercise as its detail, when text is set aside in any tab. */
export class SetAside extends EventTarget {
    /** @type {Map<string, EarlierDraft>} for each exercise, the latest since this page opened */
    latest = new Map();
    #storage;
    /** @type {Map<string, EarlierDraft[]>} */
    #onServer = new Map();
    /** @type {Map<string, EarlierDraft[]>} waiting, though the browser's storage had no room */
    #unstored = new Map();

    /** @param {PersonalStorage} storage */
    constructor(storage) {
        super();
        this.#storage = storage;
        storage.watch("replaced/", (name, draft) =>
            this.#report(name.slice("replaced/".length), draft),
        );
    }

    get areSaved() {
        return this.#exercises().every((exercise) => this.#waiting(exercise).length === 0);
    }

    /**
     * @param {string} exercise
     * @returns {EarlierDraft[]} newest first
     */
    list(exercise) {
        const all = [...this.#waiting(exercise), ...(this.#onServer.get(exercise) ?? [])];
        return all.filter((one, index) => all.findIndex((each) => isSame(one, each)) === index);
    }

    /**
     * @param {string} exercise
     * @param {Code} code
     * @param {string} reason a sentence on what took its place
     */
    add(exercise, { language, source }, reason) {
        const draft = { language, source, reason, replaced_at: Date.now() };
        const others = this.#waiting(exercise).filter((each) => !isSame(each, draft));
        this.#setWaiting(exercise, [draft, ...others].slice(0, maxDrafts));
        this.#storage.write(`replaced/${exercise}`, draft);
        this.#report(exercise, draft);
    }

    /** @param {string} exercise */
    async refresh(exercise) {
        this.#onServer.set(exercise, (await get("drafts/earlier", { exercise })).earlier);
    }

    /** @returns {Promise<boolean>} whether it is worth trying again soon */
    async send() {
        let tryAgain = false;
        for (const exercise of this.#exercises()) {
            for (const draft of [...this.#waiting(exercise)].reverse()) {
                const { language, source, reason } = draft;
                const body = { language, source, reason };
                const answer = await post("drafts/earlier", { exercise }, body).catch(
                    (error) => error,
                );
                if (answer instanceof ApiError) {
                    tryAgain ||= answer.isTemporary;
                    if (answer.isTemporary) {
                        break;
                    }
                } else {
                    this.#onServer.set(exercise, answer.earlier);
                    const others = this.#waiting(exercise).filter((each) => !isSame(each, draft));
                    this.#setWaiting(exercise, others);
                }
            }
        }
        return tryAgain;
    }

    #exercises() {
        const stored = this.#storage.names("earlier/").map((name) => name.slice("earlier/".length));
        return [...stored, ...this.#unstored.keys()];
    }

    /**
     * @param {string} exercise
     * @returns {EarlierDraft[]}
     */
    #waiting(exercise) {
        return this.#unstored.get(exercise) ?? this.#storage.read(`earlier/${exercise}`) ?? [];
    }

    /**
     * @param {string} exercise
     * @param {EarlierDraft[]} drafts
     */
    #setWaiting(exercise, drafts) {
        this.#unstored.delete(exercise);
        if (!this.#storage.write(`earlier/${exercise}`, drafts)) {
            this.#unstored.set(exercise, drafts);
        }
    }

    /**
     * @param {string} exercise
     * @param {EarlierDraft} draft
     */
    #report(exercise, draft) {
        this.latest.set(exercise, draft);
        this.dispatchEvent(new CustomEvent("add", { detail: exercise }));
    }
}
