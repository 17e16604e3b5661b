// The one owner of the student's code. Every change goes at once to the browser's storage, where her
// other tabs see it, and soon after to the server, where her other devices find it. Text that is
// replaced rather than edited is kept as an earlier draft.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Code, ServerDraft} from "../types.js" */
import { ApiError, get, post } from "../api.js";
import { isSignedIn } from "../sign_in.js";
import { SetAside } from "./set_aside.js";

/**
 * @typedef {object} Draft
 * @property {string} exercise
 * @property {string} language
 * @property {string} source
 * @property {number} version the server's, from which `source` started
 * @property {boolean} saved whether the server has `source`
 * @property {?string} sending text whose answer has not come. It is sent again before any newer
 *     text, which could not tell a lost answer from another device's change.
 * @property {boolean} adopted whether `source` came from the server, and not from this browser
 * @property {number} changed_at by the server's clock, so that devices can be compared
 */

const saveDelayMilliseconds = 700;
const retryMilliseconds = 3000;
const otherDeviceReason = "A draft from another device replaced your draft.";
const newerTextReason = "Your newer text replaced a draft from another device.";

/**
 * @param {string} exercise
 * @param {string} language
 */
const nameOf = (exercise, language) => `draft/${exercise}/${language}`;

/** Fires "change" when a draft or its state changes. */
export class Drafts extends EventTarget {
    earlier;
    #storage;
    #clockOffset;
    /** @type {Map<string, Draft>} */
    #drafts = new Map();
    /** @type {Set<string>} the drafts that the browser's storage had no room for */
    #unstored = new Set();
    /** @type {Map<string, ApiError>} why the server does not have a draft */
    #failures = new Map();
    #saving = Promise.resolve();
    #timer = 0;

    /**
     * @param {PersonalStorage} storage
     * @param {number} clockOffset how far the server's clock is ahead of this device's
     */
    constructor(storage, clockOffset) {
        super();
        this.earlier = new SetAside(storage);
        this.#clockOffset = clockOffset;
        this.#storage = storage;
        storage.names("draft/").forEach((name) => this.#drafts.set(name, storage.read(name)));
        storage.watch("draft/", (name, draft) => {
            this.#drafts.set(name, draft);
            this.dispatchEvent(new Event("change"));
        });
        document.addEventListener("visibilitychange", () => document.hidden && this.saveAll());
        addEventListener("beforeunload", (event) => {
            const atRisk = [...this.#unstored].some((name) => !this.#drafts.get(name)?.saved);
            if (atRisk && isSignedIn()) {
                event.preventDefault();
            }
        });
    }

    /**
     * @param {string} exercise
     * @param {string} language
     * @returns {Readonly<Draft>|undefined}
     */
    find(exercise, language) {
        return this.#drafts.get(nameOf(exercise, language));
    }

    /**
     * How safe a draft is, in a few words.
     * @param {string} exercise
     * @param {string} language
     */
    stateText(exercise, language) {
        const name = nameOf(exercise, language);
        const draft = this.#drafts.get(name);
        const failure = this.#failures.get(name);
        if (!draft || draft.saved) {
            return draft ? "Draft saved" : "";
        }
        if (!failure) {
            return "Saving…";
        }
        const where = this.#unstored.has(name) ? "Not saved" : "Saved in this browser only";
        return failure.isOutage ? where : `${where}. ${failure.message}`;
    }

    /**
     * Records what the student has typed.
     * @param {string} exercise
     * @param {Code} code
     */
    edit(exercise, { language, source }) {
        const draft = this.find(exercise, language) ?? { version: 0, sending: null };
        const state = { saved: false, adopted: false, changed_at: Date.now() + this.#clockOffset };
        this.#store({ ...draft, exercise, language, source, ...state });
        this.#saveAfter(saveDelayMilliseconds);
    }

    /**
     * Puts other code in a draft's place.
     * @param {string} exercise
     * @param {Code} code
     * @param {string} reason a sentence on what took its place
     */
    replace(exercise, code, reason) {
        const draft = this.find(exercise, code.language);
        if (draft && draft.source !== code.source) {
            this.earlier.add(exercise, draft, reason);
        }
        this.edit(exercise, code);
    }

    /** Whether the server has every draft, the earlier ones included. */
    get areSaved() {
        return this.earlier.areSaved && [...this.#drafts.values()].every(({ saved }) => saved);
    }

    /**
     * Takes up what other devices have saved. An unsaved draft meets their text when it is sent.
     * @param {string} exercise
     */
    async refresh(exercise) {
        /** @type {{drafts: Record<string, ServerDraft>}} */
        const { drafts } = await get("drafts", { exercise });
        for (const [language, theirs] of Object.entries(drafts)) {
            const ours = this.find(exercise, language);
            if (!ours || (ours.saved && theirs.version > ours.version)) {
                this.#adopt(exercise, language, theirs);
            }
        }
    }

    saveAll() {
        clearTimeout(this.#timer);
        this.#saving = this.#saving.then(async () => {
            for (const name of this.#drafts.keys()) {
                await this.#save(name);
            }
            if (await this.earlier.send()) {
                this.#saveAfter(retryMilliseconds);
            }
        });
        return this.#saving;
    }

    /** @param {number} milliseconds */
    #saveAfter(milliseconds) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.saveAll(), milliseconds);
    }

    /** @param {string} name */
    async #save(name) {
        const current = () => /** @type {Draft} */ (this.#drafts.get(name));
        while (!current().saved) {
            // The server must have what was set aside before that is saved over.
            await this.earlier.send();
            if (current().saved) {
                return;
            }
            const { exercise, language, version } = current();
            const source = current().sending ?? current().source;
            this.#store({ ...current(), sending: source });
            /** @type {ServerDraft|ApiError} */
            const answer = await post("drafts", { exercise }, { language, source, version }).catch(
                (error) => error,
            );
            if (current().sending !== source) {
                // Another tab has sent the same text, and dealt with the answer.
                continue;
            }
            this.#failures.delete(name);
            if (!(answer instanceof ApiError)) {
                const saved = current().source === source;
                this.#store({ ...current(), version: answer.version, saved, sending: null });
                if (!saved) {
                    // The student is still typing.
                    this.#saveAfter(saveDelayMilliseconds);
                    return;
                }
            } else if (answer.status === 409) {
                this.#resolveConflict(current(), answer.answer.draft);
            } else {
                this.#failures.set(name, answer);
                this.#store({ ...current(), sending: answer.isOutage ? source : null });
                if (answer.isTemporary) {
                    this.#saveAfter(retryMilliseconds);
                }
                return;
            }
        }
    }

    /**
     * The text that was written last stays, and the other is set aside, where the student can choose it.
     * @param {Draft} ours
     * @param {?ServerDraft} theirs
     */
    #resolveConflict(ours, theirs) {
        // A lower version means that the server has gone back to a backup.
        if (theirs && theirs.version >= ours.version) {
            if (theirs.saved_at >= ours.changed_at) {
                this.#adopt(ours.exercise, ours.language, theirs);
                return;
            }
            if (!ours.source.includes(theirs.source)) {
                this.earlier.add(
                    ours.exercise,
                    { ...ours, source: theirs.source },
                    newerTextReason,
                );
            }
        }
        this.#store({ ...ours, version: theirs?.version ?? 0, sending: null });
    }

    /**
     * Takes the server's draft. Text that was written in this browser is set aside first, unless the
     * server has seen it and its draft still holds all of it.
     * @param {string} exercise
     * @param {string} language
     * @param {ServerDraft} theirs
     */
    #adopt(exercise, language, { source, version, saved_at: changed_at }) {
        const ours = this.find(exercise, language);
        const kept = ours?.saved ? source.includes(ours.source) : source === ours?.source;
        if (ours && !ours.adopted && !kept) {
            this.earlier.add(exercise, ours, otherDeviceReason);
            this.#saveAfter(saveDelayMilliseconds);
        }
        this.#store({
            exercise,
            language,
            source,
            version,
            saved: true,
            adopted: true,
            sending: null,
            changed_at,
        });
    }

    /** @param {Draft} draft */
    #store(draft) {
        const name = nameOf(draft.exercise, draft.language);
        this.#drafts.set(name, draft);
        this.#unstored.delete(name);
        if (!this.#storage.write(name, draft)) {
            this.#unstored.add(name);
        }
        this.dispatchEvent(new Event("change"));
    }
}
