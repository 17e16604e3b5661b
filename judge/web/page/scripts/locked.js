// The page for a tab that is nobody's. It imports nothing, as no other script is served without a link.
const reason = document.getElementById(`reason-${location.hash.slice(1)}`);
if (reason) {
    document.querySelectorAll("section").forEach((each) => (each.hidden = each !== reason));
    document.title = `${reason.querySelector("h1")?.textContent} · Lookback`;
}

try {
    document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
} catch {
    // Storage is forbidden, so the theme is the system's.
}
