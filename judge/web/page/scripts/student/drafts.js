// The one owner of the student's code. Every change goes at once to the browser's storage, where her
// other tabs see it, and soon after to the server, where her other devices find it. Text that is
// replaced rather than edited is kept as an earlier draft.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Code, ServerDraft} from "../types.js" */
import { ApiError, get, post } from "../api.js";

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
 * @property {number} changed_at
 */

/** @typedef {Code & {reason: string, replaced_at: number}} EarlierDraft */

const saveDelayMilliseconds = 700;
const retryMilliseconds = 3000;
const maxEarlierDrafts = 20;
const otherDeviceReason = "A draft from another device replaced your draft.";

/**
 * @param {string} exercise
 * @param {string} language
 */
const nameOf = (exercise, language) => `draft/${exercise}/${language}`;

/**
 * Fires "change" when a draft or its state changes, and "replace", with the exercise and the earlier
 * draft as its detail, when text is set aside in any tab.
 */
export class Drafts extends EventTarget {
    #storage;
    /** @type {Map<string, Draft>} */
    #drafts = new Map();
    /** @type {Map<string, EarlierDraft[]>} those that the browser's storage had no room for */
    #unstoredEarlier = new Map();
    /** @type {Set<string>} the drafts that it had no room for */
    #unstored = new Set();
    /** @type {Map<string, ApiError>} why the server does not have a draft */
    #failures = new Map();
    #saving = Promise.resolve(true);
    #timer = 0;

    /** @param {PersonalStorage} storage */
    constructor(storage) {
        super();
        this.#storage = storage;
        storage.names("draft/").forEach((name) => this.#drafts.set(name, storage.read(name)));
        storage.watch("draft/", (name, draft) => {
            this.#drafts.set(name, draft);
            this.dispatchEvent(new Event("change"));
        });
        storage.watch("earlier/", (name, [earlier]) => {
            this.#reportReplaced(name.slice("earlier/".length), earlier);
        });
        document.addEventListener("visibilitychange", () => document.hidden && this.saveAll());
        addEventListener("beforeunload", (event) => {
            if ([...this.#unstored].some((name) => !this.#drafts.get(name)?.saved)) {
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
        const state = { saved: false, adopted: false, changed_at: Date.now() };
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
            this.#setAside(draft, reason);
        }
        this.edit(exercise, code);
    }

    /**
     * @param {string} exercise
     * @returns {EarlierDraft[]} newest first
     */
    earlier(exercise) {
        return (
            this.#unstoredEarlier.get(exercise) ?? this.#storage.read(`earlier/${exercise}`) ?? []
        );
    }

    get hasEarlier() {
        return this.#storage.names("earlier/").length + this.#unstoredEarlier.size > 0;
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

    /** @returns {Promise<boolean>} whether the server now has every draft */
    saveAll() {
        clearTimeout(this.#timer);
        this.#saving = this.#saving.then(async () => {
            for (const name of this.#drafts.keys()) {
                await this.#save(name);
            }
            return [...this.#drafts.values()].every(({ saved }) => saved);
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
     * @param {Draft} ours
     * @param {?ServerDraft} theirs
     */
    #resolveConflict(ours, theirs) {
        if (!theirs || theirs.version < ours.version) {
            // The server has gone back to a backup, so ours is the newer.
            this.#store({ ...ours, version: theirs?.version ?? 0, sending: null });
            return;
        }
        this.#adopt(ours.exercise, ours.language, theirs);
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
            this.#setAside(ours, otherDeviceReason);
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

    /**
     * @param {Draft} draft
     * @param {string} reason
     */
    #setAside({ exercise, language, source }, reason) {
        const earlier = { language, source, reason, replaced_at: Date.now() };
        const others = this.earlier(exercise).filter(
            (each) => each.source !== source || each.language !== language,
        );
        const all = [earlier, ...others].slice(0, maxEarlierDrafts);
        this.#unstoredEarlier.delete(exercise);
        if (!this.#storage.write(`earlier/${exercise}`, all)) {
            this.#unstoredEarlier.set(exercise, all);
        }
        this.#reportReplaced(exercise, earlier);
    }

    /**
     * @param {string} exercise
     * @param {EarlierDraft} earlier
     */
    #reportReplaced(exercise, earlier) {
        this.dispatchEvent(new CustomEvent("replace", { detail: { exercise, earlier } }));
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
