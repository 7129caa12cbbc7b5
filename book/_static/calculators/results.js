// Draw a reply's blocks, with buttons that save each chart and table.
import { downloads } from "../running/downloads.js";
import { block } from "../running/draw.js";

const { html } = Elements;

/** Such as "hits-chart", or "playable-cards-played" for a table with that first header. */
function fileStem(formName, { table }) {
  const subject = table ? table[0][0] : "chart";
  const words = subject.toLowerCase().match(/[a-z0-9]+/g) ?? ["table"];
  return [formName, ...words].join("-");
}

export function resultsOf(formName, blocks) {
  return blocks.flatMap((given) => {
    const buttons = downloads(given, fileStem(formName, given));
    if (!buttons.length) return [block(given)];
    return [block(given), html("p", { class: "files" }, "Download ", ...buttons)];
  });
}
