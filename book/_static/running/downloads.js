// Let the reader save a redrawn figure as SVG or PNG, and a redone table as CSV.
import { pngOf, svgOf } from "./charts.js";

const { button, html } = Elements;
const KEPT_FOR = 60_000; // milliseconds, for the browser to save a file

function csvOf(text) {
  // Without this mark, Excel garbles any character outside ASCII.
  const mark = /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
  return new Blob([mark, text], { type: "text/csv" });
}

function download(stem, kind, makeFile) {
  const save = async () => {
    const address = URL.createObjectURL(await makeFile());
    html("a", { href: address, download: `${stem}.${kind.toLowerCase()}` }).click();
    setTimeout(() => URL.revokeObjectURL(address), KEPT_FOR);
  };
  return button(kind, save, { "aria-label": `${kind}: ${stem.replaceAll("-", " ")}` });
}

/** A button for each file that a block can be saved as. */
export function downloads({ chart, csv }, stem) {
  if (csv) return [download(stem, "CSV", () => csvOf(csv))];
  if (!chart) return [];
  return [download(stem, "SVG", () => svgOf(chart)), download(stem, "PNG", () => pngOf(chart))];
}
