import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const registry = "site/state/preferences.ts";

export default defineConfig(
  { ignores: ["dist", "pkg"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // A key that is stored from anywhere else would be missing from the Data page, and so from every export.
    files: ["site/**"],
    ignores: [registry],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name='localStorage'], Literal[value='localStorage']",
          message: `Declare a preference in ${registry}, which alone uses localStorage.`,
        },
      ],
    },
  },
);
