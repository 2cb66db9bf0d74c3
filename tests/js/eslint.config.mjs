import js from "@eslint/js";
import globals from "globals";

// Paths are from the root of the project.
export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 70],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["resources/page/*.js"],
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      // A user's text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    // Qt's engine knows ES2016, with `?.` and `??`. Hillhop calls what these declare.
    files: ["resources/scripts/*.js", "examples/bounce.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    rules: {
      "no-unused-vars": ["error", { varsIgnorePattern: "^(parameters|start|place|step)$" }],
    },
  },
  { files: ["app/scripting/runtime/*.js"], languageOptions: { ecmaVersion: 2020 } },
  {
    // An export joins these parts in one scope.
    files: ["resources/export/*.js"],
    languageOptions: {
      ecmaVersion: 2020,
      sourceType: "script",
      globals: { bisect: "readonly", hermite: "readonly", randomTable: "readonly" },
    },
    rules: {
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
  {
    files: ["examples/play.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: ["examples/jump/*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser },
  },
  { files: ["tests/**/*.mjs", "scripts/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
