// Python, off the page's thread. The first message says where Pyodide is, and the rest are jobs.
let python;

const fail = (error) =>
  postMessage({
    failure: String(error?.message ?? error)
      .trim()
      .split("\n")
      .at(-1),
  });

// Pyodide only logs a download that fails, and then waits for ever. So watch each one from here,
// and ask the server each time, or a bad copy in the cache would outlast "Try again".
const download = fetch;
self.fetch = async (address, options) => {
  const name = String(address).split("/").at(-1);
  const response = await download(address, { ...options, cache: "no-cache" }).catch(() => null);
  if (response?.ok) return response;
  const error = new Error(
    `${name} could not be downloaded${response ? ` (error ${response.status})` : ""}`,
  );
  fail(error);
  throw error;
};
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) =>
  instantiate(...given).catch((error) => {
    fail("its .wasm file was cut short, or the server sent it with the wrong type");
    throw error;
  });

async function start(pyodideUrl) {
  const [{ loadPyodide }, archive] = await Promise.all([
    import(`${pyodideUrl}pyodide.mjs`),
    fetch(new URL("python.zip", import.meta.url)),
  ]);
  const pyodide = await loadPyodide({ indexURL: pyodideUrl });
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  pyodide.pyimport("inpage.jobs");
  self.fetch = download;
  return pyodide;
}

onmessage = async ({ data }) => {
  try {
    if (data.pyodideUrl) {
      python = await start(data.pyodideUrl);
      postMessage({});
    } else {
      const report = (news) => postMessage({ news: JSON.parse(news) });
      const reply = python.pyimport("inpage.jobs").do_job(JSON.stringify(data), report);
      postMessage({ reply: JSON.parse(reply) });
    }
  } catch (error) {
    fail(error);
  }
};
