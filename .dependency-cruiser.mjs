// The layers of docs/architecture.md. A folder imports only from the rows above its own.
const ROWS = [
  ["src/engine", "src/words"],
  ["src/trace"],
  ["src/code"],
  ["src/sandbox"],
  ["src/games"],
  ["src/search"],
  ["src/analysis"],
  ["src/learning"],
  ["src/narration"],
  ["src/reader"],
  ["src/teaching"],
  ["src/site"],
  ["src/pages", "src/layouts", "src/styles"],
  ["src/build", "src/cli"],
  ["components/views"],
  ["components/games"],
  ["components/cells"],
  ["components/figures"],
  ["components/tools"],
  ["components/prose", "components/site"],
];

const within = (folders) => `^(${folders.join("|")})/`;

const layers = ROWS.flatMap((row, i) =>
  row.map((folder) => ({
    name: `layer-${folder}`,
    from: { path: within([folder]) },
    to: {
      path: within(["src", "components"]),
      pathNot: within([...ROWS.slice(0, i).flat(), folder]),
    },
  })),
);

const rules = [
  ...layers,
  { name: "no-circle", from: {}, to: { circular: true } },
  {
    name: "a-figure-is-one-chapters-own",
    from: { path: "^components/figures/([^/]+)/" },
    to: { path: "^components/figures/", pathNot: "^components/figures/$1/" },
  },
  {
    name: "views-know-no-rules",
    from: { path: "^components/views/" },
    to: {
      path: within(["src/engine", "src/analysis", "src/learning", "src/reader", "src/teaching"]),
    },
  },
  {
    name: "views-run-no-games-code",
    from: { path: "^components/views/" },
    to: { path: "^src/games/[^/]+/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "the-build-stays-out-of-the-browser",
    from: { path: "^components/" },
    to: { path: within(["src/build", "src/cli"]) },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // The `.astro` shells put all layers together, and are not read.
    includeOnly: "^(src|components)/",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
