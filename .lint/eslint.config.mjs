// ESLint's recommended rules, for scripts that run in a browser.
import js from "@eslint/js";
import globals from "globals";

// A page opened from disk loads no modules, so these plain scripts each define one global.
const OURS = ["Elements", "Store", "Exact", "workedOut", "Reading", "judge"];
// The builds of these libraries do the same.
const THEIRS = ["vega", "vegaLite"];

export default [
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries([...OURS, ...THEIRS].map((name) => [name, "readonly"])),
      },
    },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-vars": ["error", { varsIgnorePattern: `^(${OURS.join("|")})$` }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/offline.js"], languageOptions: { globals: globals.serviceworker } },
];
