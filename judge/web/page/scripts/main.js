/** @import {Exercise, Person, Session} from "./types.js" */
import { ApiError, call, takeToken } from "./api.js";
import { confirmed, tell } from "./dialogs.js";
import { byId, element, onClick } from "./dom.js";
import { forget, prefixFor, recall, remember } from "./storage.js";
import { StudentPage } from "./student.js";
import { startClassView } from "./teacher.js";

/** @param {"notice"|"exercise"|"class"} view */
function showView(view) {
    for (const each of ["notice", "exercise", "class"]) {
        byId(each).hidden = each !== view;
        document
            .getElementById(`to-${each}`)
            ?.setAttribute("aria-current", each === view ? "page" : "false");
    }
}

/** @param {string} text */
function showNotice(text) {
    byId("notice-text").textContent = text;
    showView("notice");
}

/** The theme is the system's until the reader picks one. */
function startTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    let chosen = recall("theme");
    const isDark = () => (chosen ? chosen === "dark" : system.matches);
    const apply = () => {
        document.documentElement.style.colorScheme = chosen ?? "";
        byId("theme").setAttribute("aria-pressed", String(isDark()));
    };
    onClick("theme", () => {
        chosen = isDark() ? "light" : "dark";
        remember("theme", chosen);
        apply();
    });
    system.addEventListener("change", apply);
    apply();
}

/** @param {Person} person */
async function signOut(person) {
    const consequence =
        "This browser forgets your link and your drafts. What you ran or submitted is kept.";
    if (await confirmed("Sign out?", consequence, "Sign out")) {
        forget(prefixFor(person));
        forget("token");
        sessionStorage.clear();
        location.reload();
    }
}

async function start() {
    /** @type {[Exercise, Session]} */
    const [exercise, session] = await Promise.all([call("exercise"), call("session")]);
    const { person, has_class: hasClass } = session;
    const teaches = hasClass && person.role === "teacher";
    document.title = `${exercise.title} · Lookback`;
    byId("who").textContent = hasClass ? person.name : "";
    byId("views").hidden = !teaches;
    byId("sign-out").hidden = !hasClass;
    onClick("sign-out", () => signOut(person));

    const followAddress = () =>
        showView(teaches && location.hash !== "#exercise" ? "class" : "exercise");
    addEventListener("hashchange", followAddress);
    followAddress();
    new StudentPage(exercise, session);
    if (teaches) {
        startClassView(exercise, person);
    }
}

// Whichever request fails unforeseen, the reader is told why.
addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ApiError) {
        event.preventDefault();
        if (event.reason.status === 401 || !byId("notice").hidden) {
            showNotice(event.reason.message);
        } else {
            tell("That did not work", element("p", {}, event.reason.message));
        }
    }
});

takeToken();
startTheme();
const shortcuts = /** @type {HTMLDialogElement} */ (byId("shortcuts"));
onClick("show-shortcuts", () => shortcuts.showModal());
onClick("close-shortcuts", () => shortcuts.close());
start();
