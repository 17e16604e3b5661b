// The page starts here. Each address shows one screen, and links between screens are ordinary links:
//   /                 the class for its teacher, and the exercises for anybody else
//   /?exercises       the list of exercises, or the only one
//   /?exercise=NAME   one exercise, to solve
//   /?class=NAME      the class on one exercise
/** @import {OwnWork} from "./student/exercise_page.js" */
/** @import {Assignments, Session} from "./types.js" */
import { get, post, reportFailures, throughOutages } from "./api.js";
import { confirmed, tell } from "./dialogs.js";
import { byId, element, onClick, showScreen } from "./dom.js";
import { PersonalStorage } from "./personal_storage.js";
import { signIn, signOut } from "./sign_in.js";
import { Drafts } from "./student/drafts.js";
import { showExerciseList } from "./student/exercise_list.js";
import { showExercisePage } from "./student/exercise_page.js";
import { adoptOldDrafts } from "./student/old_drafts.js";
import { UnsentSubmits } from "./student/unsent.js";
import { showClass } from "./teacher/class_page.js";
import { startTheme } from "./theme.js";

/** @param {string} message */
function showFailure(message) {
    if (byId("notice").hidden) {
        tell("That did not work", element("p", {}, message));
    } else {
        byId("notice-text").textContent = message;
        byId("notice-link").hidden = false;
    }
}

/**
 * It never waits for the server. What it says follows the drafts that are still being saved.
 * @param {OwnWork} own
 */
async function offerSignOut({ storage, drafts, unsent }) {
    const consequence = element("span", { role: "status" });
    const describe = () => {
        const sentences = [
            drafts.areSaved
                ? "Your drafts and attempts are kept on the server."
                : "Your latest changes have not reached the server, and will be lost.",
            unsent.any && "Your last Submit has not been received.",
            "Every tab of this browser forgets your link.",
        ];
        consequence.textContent = sentences.filter(Boolean).join(" ");
    };
    describe();
    drafts.saveAll().then(describe);
    if (await confirmed("Sign out?", consequence, "Sign out")) {
        // The cookie opens no account, so signing out need not wait for the server.
        post("sign-out").catch(() => {});
        storage.clear();
        signOut();
    }
}

/**
 * @param {Session} session
 * @param {Assignments} assignments
 * @param {OwnWork} own
 */
async function followAddress(session, assignments, own) {
    const address = new URLSearchParams(location.search);
    const teaches = session.has_class && session.person.role === "teacher";
    const { exercises } = assignments;
    const only = exercises.length === 1 ? exercises[0] : null;
    const showsClass = teaches && !address.has("exercise") && !address.has("exercises");
    byId("views").hidden = !teaches && only !== null;
    byId("to-class").hidden = !teaches;
    byId("to-exercises").textContent = only ? "Exercise" : "Exercises";
    // On one exercise of several, the link leads back to all of them, so it is not the current page.
    if (only || !(address.has("exercise") || address.has("class"))) {
        byId(showsClass ? "to-class" : "to-exercises").setAttribute("aria-current", "page");
    }

    if (showsClass) {
        return showClass(session.person, address.get("class") ?? only?.name);
    }
    const name = address.get("exercise") ?? (only && (only.open || teaches) ? only.name : null);
    return name === null
        ? showExerciseList(assignments, teaches, own.unsent)
        : showExercisePage(name, session, own);
}

async function start() {
    if (!(await signIn())) {
        return;
    }
    /** @type {[Session, Assignments]} */
    const [session, assignments] = await throughOutages(
        () => Promise.all([get("session"), get("exercises")]),
        () => (byId("notice-text").textContent = "Reconnecting…"),
    );
    const storage = new PersonalStorage(session);
    const drafts = new Drafts(storage, session.now - Date.now());
    const own = { storage, drafts, unsent: new UnsentSubmits(storage) };
    adoptOldDrafts(session.person, assignments.exercises, drafts);
    drafts.saveAll();
    byId("who").textContent = session.has_class ? session.person.name : "";
    byId("sign-out").hidden = !session.has_class;
    onClick("sign-out", () => offerSignOut(own));
    await followAddress(session, assignments, own);
}

reportFailures(showFailure);
startTheme();
showScreen("notice", "Loading…");
start();
