// Holds the page's layers: imports run one way, from the top of LAYERS down, and never in a circle.

const WEB = "^src/jungletable/web";
const LAYERS = ["app", "features", "games", "table", "ui", "storage", "client", "vendor"];

const rules = [
  ...LAYERS.slice(1).map((layer, index) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: `${WEB}/${layer}/` },
    to: { path: `${WEB}/(${LAYERS.slice(0, index + 1).join("|")})/` },
  })),
  {
    name: "every-file-is-in-a-layer",
    from: {},
    to: { pathNot: [`${WEB}/(${LAYERS.join("|")})/`, "workbox-(core|precaching)"] },
  },
  { name: "no-circle-of-files", from: {}, to: { circular: true } },
  {
    name: "no-circle-of-features",
    scope: "folder",
    from: { path: `${WEB}/features/[^/]+$` },
    to: { circular: true },
  },
  {
    name: "a-game-is-reached-through-its-index",
    from: { pathNot: `${WEB}/games/` },
    to: { path: `${WEB}/games/[^/]+/` },
  },
  {
    name: "a-game-imports-no-other",
    from: { path: `${WEB}/games/([^/]+)/` },
    to: { path: `${WEB}/games/`, pathNot: `${WEB}/games/$1/` },
  },
  {
    name: "only-the-client-and-the-start-know-which-build-this-is",
    from: { pathNot: `${WEB}/(client/|app/start|ui/styles)` },
    to: { path: `${WEB}/client/app_info` },
  },
  {
    name: "only-the-client-uses-the-transport",
    from: { pathNot: `${WEB}/client/` },
    to: { path: `${WEB}/client/(transport|http)` },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { exclude: "\\.d\\.ts$", doNotFollow: "node_modules" },
};
