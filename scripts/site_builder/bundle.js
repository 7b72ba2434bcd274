// Bundles the page's scripts and styles, draws the icons, and makes the service worker.
// node bundle.js page|service-worker SITE BUILD

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { build as esbuild } from "esbuild";

const WEB = "src/jungletable/web";
const [step, site, build] = process.argv.slice(2);
const common = { bundle: true, minify: true, charset: "utf8", logLevel: "warning" };

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();

async function bundlePage() {
  const engine = join(build, "engine");
  const sizes = Object.fromEntries(
    filesIn(engine).map((name) => [name, statSync(join(engine, name)).size]),
  );
  await esbuild({
    ...common,
    entryPoints: [`${WEB}/app/offline_app.js`, `${WEB}/client/local/engine_worker.js`],
    entryNames: "[name]",
    format: "esm",
    outdir: build,
    define: { ENGINE_FILES: JSON.stringify(sizes) },
  });
  // In the order in which the plain page loads them: those in its HTML, the games', the others.
  const linked = [...readFileSync(`${WEB}/index.html`, "utf8").matchAll(/href="(.*\.css)"/g)];
  const all = filesIn(WEB).filter((name) => name.endsWith(".css"));
  const games = (/** @type {string} */ sheet) =>
    all.filter((name) => name.startsWith("games/") && name.endsWith(`/${sheet}.css`));
  const sheets = new Set([
    ...linked.map((match) => match[1]),
    ...games("art"),
    "app/tables.css",
    ...games("style"),
    "table/study_view.css",
    ...all.filter((name) => name.startsWith("features/") && !name.includes("/friends/")).reverse(),
  ]);
  const contents = [...sheets].map((name) => `@import "./${name}";`).join("\n");
  await esbuild({
    ...common,
    stdin: { contents, resolveDir: WEB, loader: "css" },
    outfile: join(build, "app.css"),
    minify: false, // it would drop the empty values by which the colours switch
  });
}

function drawIcons() {
  const rounded = readFileSync(`${WEB}/icon.svg`, "utf8");
  // A phone cuts its own shape out of this one, so the picture keeps clear of the edges.
  const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 84 84">
    <rect x="-10" y="-10" width="84" height="84" fill="#2f6b45"/>
    ${rounded.replace("<svg", '<svg width="64" height="64"')}</svg>`;
  const icons = { 192: rounded, "512-maskable": square };
  for (const [name, picture] of Object.entries(icons)) {
    const fitTo = { mode: "width", value: Number.parseInt(name, 10) };
    const options = { fitTo, font: { loadSystemFonts: false } };
    writeFileSync(join(site, `icon-${name}.png`), new Resvg(picture, options).render().asPng());
  }
}

async function bundleServiceWorker() {
  const folder = basename(build);
  /** @param {string} name */
  const digest = (name) =>
    createHash("sha256")
      .update(readFileSync(join(site, name)))
      .digest("hex");
  const files = filesIn(site)
    .filter((name) => name !== "index.html")
    .map((url) => ({ url, revision: url.startsWith(`${folder}/`) ? null : digest(url) }));
  await esbuild({
    ...common,
    entryPoints: [`${WEB}/app/service_worker.js`],
    outdir: site,
    define: { BUILD: JSON.stringify({ folder, files }), "process.env.NODE_ENV": '"production"' },
  });
}

if (step === "page") {
  await bundlePage();
  drawIcons();
} else await bundleServiceWorker();
