/**
 * Makes `dist/` from the whole WebAssembly module and the small one, whose paths are the arguments. Without them it
 * makes the script of the library's own pages, which the whole module contains. `web/build` runs it both ways.
 */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const read = (path: string): string => readFileSync(path, "utf8");

function bundle(entry: string, options: BuildOptions): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    charset: "utf8",
    loader: { ".css": "text" },
    target: ["chrome115", "firefox115", "safari16.4", "node20"],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The licences of the libraries that a script carries. */
function notices(...libraries: string[]): string {
  return libraries.map((name) => `/*! ${name}\n${read(`node_modules/${name}/LICENSE`).trim()}\n*/\n`).join("");
}

/** Writes an entry's scripts, and gives its part of the manifest's `exports`. */
function makeEntry(folder: string, source: string, name: string, PACKED_MODULE: string): object {
  const entry = `package/${source}.ts`;
  const options = { define: { PACKED_MODULE }, banner: { js: notices("fflate") } };
  writeFileSync(`${folder}/${name}.mjs`, bundle(entry, { ...options, format: "esm" }));
  // One script serves `require`, and a plain page as the global `suitwise`.
  const footer = { js: `if (typeof module === "object") module.exports = suitwise;` };
  writeFileSync(`${folder}/${name}.js`, bundle(entry, { ...options, format: "iife", globalName: "suitwise", footer }));
  const forNode = { define: { PACKED_MODULE }, platform: "node" } as const;
  writeFileSync(`${folder}/${name}.node.mjs`, bundle(entry, { ...forNode, format: "esm" }));
  writeFileSync(`${folder}/${name}.node.js`, bundle(entry, { ...forNode, format: "cjs" }));
  // TypeScript takes a declaration for CommonJS or for a module by its ending, as Node takes a script.
  writeFileSync(`${folder}/${source}.d.mts`, `export * from "./${source}.js";\n`);
  return {
    import: { types: `./${source}.d.mts`, node: `./${name}.node.mjs`, default: `./${name}.mjs` },
    default: { types: `./${source}.d.ts`, node: `./${name}.node.js`, default: `./${name}.js` },
  };
}

function makePackage(folder: string, whole: string, distanceOnly: string): void {
  const types = [
    "--ignoreConfig",
    "--strict",
    "--rootDir",
    "package",
    "--target",
    "es2022",
    "--module",
    "preserve",
    "--declaration",
    "--emitDeclarationOnly",
  ];
  execFileSync("node_modules/.bin/tsc", ["package/index.ts", ...types, "--outDir", folder], { stdio: "inherit" });
  for (const inner of ["packed", "unpacked", "instance"]) rmSync(`${folder}/${inner}.d.ts`);

  const workspace = (key: string) => read("../Cargo.toml").match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];
  const manifest = {
    name: "suitwise",
    version: workspace("version"),
    description: "An exact mahjong engine in WebAssembly: shanten, analysis, scoring, chances and game review",
    keywords: ["mahjong", "riichi", "shanten", "webassembly"],
    license: workspace("license"),
    type: "commonjs",
    main: "suitwise.js",
    module: "suitwise.mjs",
    types: "index.d.ts",
    exports: {
      ".": makeEntry(folder, "index", "suitwise", whole),
      "./distance": makeEntry(folder, "distance", "distance", distanceOnly),
      "./package.json": "./package.json",
    },
    sideEffects: false,
    engines: { node: ">=20" },
  };
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  // The manual's other pages are not in the package, so links to them become plain text.
  writeFileSync(`${folder}/README.md`, read("../docs/javascript.md").replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1"));
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../${licence}`, `${folder}/${licence}`);
}

function makePage(path: string, PACKED_MODULE: string): void {
  const WORKER_SOURCE = JSON.stringify(bundle("page/worker.ts", { minify: true }));
  const SAMPLE_LOG = JSON.stringify(read("page/sample.json"));
  const script = bundle("page/main.tsx", { minify: true, define: { PACKED_MODULE, WORKER_SOURCE, SAMPLE_LOG } });
  const parts: Record<string, string> = {
    tiles: read("../src/page/tiles.svg"),
    script: `<script>${notices("preact")}${script}</script>`,
  };
  writeFileSync(
    path,
    read("page/index.html").replace(/<!-- (\w+) -->/g, (mark, name: string) => parts[name] ?? mark),
  );
}

const pack = (path: string): string => JSON.stringify(gzipSync(readFileSync(path), { level: 9 }).toString("base64"));
const [packed, distanceOnly] = process.argv.slice(2).map(pack);
if (packed && distanceOnly) {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/package", { recursive: true });
  makePackage("dist/package", packed, distanceOnly);
  makePage("dist/index.html", packed);
  const size = gzipSync(readFileSync("dist/index.html")).length;
  console.log(`web/dist/index.html (${Math.round(size / 1000)} kB gzipped) and web/dist/package/`);
} else {
  const [path, script] = ["../src/page/replay.min.js", bundle("page/replay/main.tsx", { minify: true })];
  // Writing the same bytes again would make Cargo build the library again.
  if (read(path) !== notices("preact") + script) writeFileSync(path, notices("preact") + script);
}
