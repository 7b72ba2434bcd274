// ESLint only holds the page's scripts to .browserslistrc. Biome does all other linting.

import compat from "eslint-plugin-compat";
import { methods, statics } from "./scripts/unsupported.js";

const message = "A browser in .browserslistrc lacks it.";

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 }, // the newest syntax that they all parse
    settings: { lintAllEsApis: true },
    rules: {
      "no-restricted-properties": ["error", ...statics.map((name) => ({ ...name, message }))],
      "no-restricted-syntax": [
        "error",
        { selector: `CallExpression[callee.property.name=/^(${methods.join("|")})$/]`, message },
      ],
    },
  },
];
