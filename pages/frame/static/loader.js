/**
 * Loads the board's code. Streamlit serves it with no lifetime and no validator, so a browser would fetch all of it at
 * every visit. A folder's name changes with its contents, so any copy in the browser's cache is right: ask for that.
 */

/** @typedef {{host: string, board: string, plotly: string}} Folders */

/** @type {Promise<typeof import("./host.js")> | undefined} */
let loading;
/** @type {Map<string, Promise<string>>} */
const modules = new Map();

/**
 * Streamlit calls this with Python's first answer.
 * @param {import("./host.js").Component} component
 * @param {Folders} folders
 */
export async function start(component, folders) {
  loading ??= load(folders).catch((error) => {
    loading = undefined;
    modules.clear();
    throw error;
  });
  const { mount } = await loading;
  mount(component);
  Object.assign(globalThis, { mountBoard: mount }); // Later answers go straight there.
}

/** @param {Folders} folders */
async function load(folders) {
  const plotly = fetched(`${folders.plotly}plotly.min.js`).then(async (response) => {
    const src = URL.createObjectURL(await response.blob());
    return new Promise((onload, onerror) => add("script", { src, onload, onerror }));
  });
  const [host] = await Promise.all([linked(`${folders.host}host.js`, folders), styles(folders.board), plotly]);
  return import(host);
}

/** @param {string} url */
async function fetched(url) {
  const cached = await fetch(url, { cache: "force-cache" });
  // What was cached may be the "not found" of a server that had only just started.
  const response = cached.ok ? cached : await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/**
 * A module at a blob: address, with its imports at theirs. `import` itself cannot be told to use the cache.
 * @param {string} url
 * @param {Folders} folders
 * @returns {Promise<string>}
 */
function linked(url, folders) {
  const link = async () => {
    const parts = (await (await fetched(url)).text()).split(/^(import [^"]+ from )"(.+)";$/m);
    const resolve = (/** @type {string} */ path) =>
      new URL(path.replace(/^.*\/board\/static\//, folders.board), url).href;
    const code = parts.map(async (part, index) =>
      index % 3 === 2 ? `"${await linked(resolve(part), folders)}";` : part,
    );
    return URL.createObjectURL(
      new Blob([...(await Promise.all(code)), `//# sourceURL=${url}`], { type: "text/javascript" }),
    );
  };
  if (!modules.has(url)) modules.set(url, link());
  return /** @type {Promise<string>} */ (modules.get(url));
}

/** @param {string} folder */
async function styles(folder) {
  const text = async (/** @type {string} */ name) => (await fetched(folder + name)).text();
  const names = [...(await text("styles.css")).matchAll(/@import "(.+)";/g)].map((match) => match[1]);
  add("style", { textContent: (await Promise.all(names.map(text))).join("\n") });
}

/**
 * @param {string} tag
 * @param {object} properties
 */
function add(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}
