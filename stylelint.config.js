// Stylelint only holds the page's styles to .browserslistrc. Biome does all other linting.

import { cssFunctions } from "./scripts/unsupported.js";

/** The page is whole without these. */
const OPTIONAL = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.paint-order", // Chrome 111 lacks it only outside SVG
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL } }],
    "function-disallowed-list": cssFunctions,
    "max-nesting-depth": 0, // nested rules need Safari 16.5
    "declaration-property-value-disallowed-list": { "/./": [/\(from /] }, // relative colours
  },
};
