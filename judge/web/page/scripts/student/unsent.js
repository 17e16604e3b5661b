// A Submit that the server has not confirmed. The browser remembers it, so that a student who leaves
// the page meanwhile does not believe that her work is in.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Summary} from "../types.js" */
import { timeText } from "../labels.js";
import { isSignedIn } from "../sign_in.js";

export class UnsentSubmits {
    #storage;
    /** @type {Set<string>} the ids of the requests that this tab is still trying to send */
    #sending = new Set();

    /** @param {PersonalStorage} storage */
    constructor(storage) {
        this.#storage = storage;
        addEventListener("beforeunload", (event) => {
            if (this.#sending.size > 0 && isSignedIn()) {
                event.preventDefault();
            }
        });
    }

    get any() {
        return this.#sending.size + this.#storage.names("unsent/").length > 0;
    }

    /**
     * Keeps a record of a Submit until `sent` succeeds.
     * @param {string} exercise
     * @param {string} request_id
     * @param {Promise<unknown>} sent
     */
    async track(exercise, request_id, sent) {
        const name = `unsent/${exercise}`;
        this.#storage.write(name, { request_id, time: Date.now() });
        this.#sending.add(request_id);
        const arrived = await sent.then(Boolean, () => false);
        this.#sending.delete(request_id);
        if (arrived && this.#storage.read(name)?.request_id === request_id) {
            this.dismiss(exercise);
        }
    }

    /**
     * @param {string} exercise
     * @param {(?Summary)[]} arrived what the server has, in case only its answer was lost
     * @returns {string} a sentence on a Submit that nobody is sending any more, or nothing
     */
    notice(exercise, arrived) {
        const unsent = this.#storage.read(`unsent/${exercise}`);
        if (!unsent || this.#sending.has(unsent.request_id)) {
            return "";
        }
        if (arrived.some((summary) => summary?.request_id === unsent.request_id)) {
            this.dismiss(exercise);
            return "";
        }
        return `Your Submit of ${timeText(unsent.time)} was not received. Submit again.`;
    }

    /** @param {string} exercise */
    dismiss(exercise) {
        this.#storage.remove(`unsent/${exercise}`);
    }
}
