import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Names and chat must stay text, so nothing is ever parsed as HTML.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    // Safari 15.0 is the oldest browser that the page works in. `tsc` holds the library to ES2021.
    files: ["*.js"],
    languageOptions: { ecmaVersion: 2021 },
    rules: { "no-restricted-globals": ["error", "OffscreenCanvas", "structuredClone", "requestIdleCallback"] },
  },
  { files: ["site/**"], languageOptions: { globals: { RELEASE: "readonly", WORDS: "readonly", FILES: "readonly", INDEX: "readonly" } } },
  // It must run even in a browser that is too old for the rest.
  { files: ["site/check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
