/** @import {Session} from "./types.js" */
import { isSignedIn } from "./sign_in.js";
import { forget, namesStartingWith, recall, remember } from "./storage.js";

/** One person's values in this browser, which several people may use. Their tabs share them. */
export class PersonalStorage {
    #prefix;

    /** @param {Session} session */
    constructor({ class_id, person }) {
        // A name can be corrected and a link replaced, but the id stays.
        this.#prefix = `${class_id}/${person.id}/`;
    }

    /**
     * @param {string} name
     * @returns {any} null if there is none
     */
    read(name) {
        return JSON.parse(recall(this.#prefix + name) ?? "null");
    }

    /**
     * @param {string} name
     * @param {unknown} value
     * @returns {boolean} whether it was kept
     */
    write(name, value) {
        // An answer that arrives after Sign out must leave nothing behind.
        return isSignedIn() && remember(this.#prefix + name, JSON.stringify(value));
    }

    /** @param {string} name */
    remove(name) {
        forget(this.#prefix + name);
    }

    /** @param {string} start */
    names(start) {
        return namesStartingWith(this.#prefix + start).map((key) => key.slice(this.#prefix.length));
    }

    /**
     * Reports what other tabs write under names that begin with `start`.
     * @param {string} start
     * @param {(name: string, value: any) => void} onWrite
     */
    watch(start, onWrite) {
        addEventListener("storage", ({ key }) => {
            const name = key?.startsWith(this.#prefix + start) && key.slice(this.#prefix.length);
            // The event's own value may be older than what this tab has written since.
            const value = name && this.read(name);
            if (name && value !== null) {
                onWrite(name, value);
            }
        });
    }

    clear() {
        namesStartingWith(this.#prefix).forEach(forget);
    }
}
