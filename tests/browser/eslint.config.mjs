// Lints all of the repository's JavaScript. Paths start at its top folder.
import js from "@eslint/js";
import globals from "globals";

export default [
    {
        // Submissions are data, and many are wrong on purpose.
        ignores: ["build*/", "solution/", "tests/**/submissions/"],
    },
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["judge/web/**", "judge/report/**"],
        languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly" } },
    },
    {
        files: ["judge/languages/**"],
        languageOptions: { globals: globals.node },
    },
    {
        // Tests run in Node, and pass functions to the browser.
        files: ["tests/**"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
