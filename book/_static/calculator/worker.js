// Python, off the page's thread. The first message says where Pyodide is, and the rest are jobs.
let python;

async function start(pyodideUrl) {
  const [{ loadPyodide }, archive] = await Promise.all([
    import(`${pyodideUrl}pyodide.mjs`),
    fetch(new URL("python.zip", import.meta.url), { cache: "no-cache" }),
  ]);
  if (!archive.ok) throw new Error(`python.zip: ${archive.status}`);
  const pyodide = await loadPyodide({ indexURL: pyodideUrl });
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return { answers: pyodide.pyimport("answers"), cell: pyodide.pyimport("cell") };
}

onmessage = async ({ data }) => {
  try {
    if (data.pyodideUrl) {
      python = await start(data.pyodideUrl);
      postMessage({ ready: true });
    } else {
      const reply =
        data.name === "python"
          ? python.cell.run(data.fields.code)
          : python.answers.answer(data.name, JSON.stringify(data.fields));
      postMessage({ reply: JSON.parse(reply) });
    }
  } catch (error) {
    postMessage({ failure: String(error?.message ?? error).trim().split("\n").at(-1) });
  }
};
