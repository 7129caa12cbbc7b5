// Draw a chart's Vega-Lite specification as a picture, which the page then treats as a built one.
/* global vega, vegaLite */
const PNG_SCALE = 200 / 72; // as dense as the built figures' files

let libraries;
let queue = Promise.resolve();

/** Fetch the chart libraries, once. */
export function loadCharts() {
  libraries ??= import("vega").then(() => import("vega-lite"));
  return libraries;
}

async function render(specification, output) {
  await loadCharts();
  const runtime = vega.parse(vegaLite.compile(specification).spec);
  const view = new vega.View(runtime, { renderer: "none" });
  try {
    return await output(view);
  } finally {
    view.finalize();
  }
}

export async function svgOf(specification) {
  const text = await render(specification, (view) => view.toSVG());
  return new Blob([text], { type: "image/svg+xml" });
}

export async function pngOf(specification) {
  const canvas = await render(specification, (view) => view.toCanvas(PNG_SCALE));
  return new Promise((done) => canvas.toBlob(done));
}

async function paint(image, specification) {
  await new Promise((done) => setTimeout(done)); // the numbers that have come are shown first
  if (!image.isConnected) return;
  try {
    const text = await render(specification, (view) => view.toSVG());
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  } catch {
    const words = `The chart could not be drawn. Reload the page to try again. ${image.alt}`;
    image.replaceWith(Elements.html("p", { class: "undrawn" }, words));
  }
}

/** An image that gets its picture when its turn comes, if it is still in the page. */
export function picture(specification, alt) {
  const image = Elements.html("img", { class: "chart", alt });
  queue = queue.then(() => paint(image, specification));
  return image;
}
