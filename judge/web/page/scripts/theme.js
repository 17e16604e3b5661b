import { byId, onClick } from "./dom.js";
import { recall, remember } from "./storage.js";

/** The theme is the system's until the reader picks one. */
export function startTheme() {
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
