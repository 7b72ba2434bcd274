// What the oldest browsers lack, by MDN's data, where the linters' plugins do not look.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const browsers = browserslist().map((entry) => entry.replace("ios_saf", "safari_ios").split(" "));
const { compare } = new Intl.Collator("en", { numeric: true });

function isSupported({ __compat: { support } }) {
  return browsers.every(([name, version]) =>
    [support[name]].flat().some(({ version_added: since, flags, prefix, alternative_name }) => {
      if (!since || since === "preview" || flags || prefix || alternative_name) return false;
      return compare(since.replace("≤", ""), version) <= 0;
    }),
  );
}

/** Each group's features, with whether the oldest browsers have them. */
const featuresOf = (groups) =>
  Object.entries(groups).flatMap(([group, features]) =>
    Object.entries(features)
      .filter(([, feature]) => feature.__compat)
      .map(([name, feature]) => ({ group, name, isThere: isSupported(feature) })),
  );

/** A linter sees only a name, so a name that is supported in any group is let pass. */
function missingNames(features) {
  const there = new Set(features.filter(({ isThere }) => isThere).map(({ name }) => name));
  return [...new Set(features.map(({ name }) => name))].filter((name) => !there.has(name));
}

const { types } = data.css;
const { color, image, gradient } = types;
export const cssFunctions = missingNames(featuresOf({ types, color, image, gradient }));

const scripting = featuresOf({ ...data.api, ...data.javascript.builtins });

/** Such as `URL.canParse`. */
export const statics = scripting
  .filter(({ name, isThere }) => name.endsWith("_static") && !isThere)
  .map(({ group, name }) => ({ object: group, property: name.replace("_static", "") }));

/** Such as `checkVisibility`. One plain word may be a name of ours, so those are left to tsc. */
const GROUPS = /^(\w*Element|Document|Node|Range|Navigator|Blob|Response|Animation|URL\w*)$/;
const isUsual = ({ group }) => GROUPS.test(group) || group in data.javascript.builtins;
export const methods = missingNames(
  scripting.filter((feature) => feature.isThere || isUsual(feature)),
).filter((name) => /^[a-z]+[A-Z][a-zA-Z]*$/.test(name));
