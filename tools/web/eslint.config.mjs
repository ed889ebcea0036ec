import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["assets/web/*.js"],
    languageOptions: {
      globals: { ...globals.browser, CodeMirror: "readonly", createSpritechip: "readonly" },
    },
  },
  { files: ["assets/web/judge.js"], languageOptions: { globals: globals.worker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
