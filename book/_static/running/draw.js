// Draw the blocks that Python replies with. Text is only ever added as text, never as markup.
import { picture } from "./charts.js";

const { html } = Elements;
const LONGEST_FRACTION = 60; // characters that are shown with no fold

function chart({ chart: specification, alt, caption }) {
  const image = picture(specification, alt);
  return caption ? html("figure", {}, image, html("figcaption", {}, caption)) : image;
}

function tableRow([name, ...cells]) {
  const values = cells.map((cell) => html("td", {}, cell));
  return html("tr", {}, html("th", { scope: "row" }, name), ...values);
}

export function table({ table: [header, ...rows], caption }) {
  const head = html("tr", {}, ...header.map((name) => html("th", { scope: "col" }, name)));
  const body = html("tbody", {}, ...rows.map(tableRow));
  const node = html("table", { class: "odds" }, html("thead", {}, head), body);
  if (caption) node.prepend(html("caption", {}, caption));
  return html("div", { class: "rows", tabindex: 0 }, node);
}

function exactly(fraction) {
  const code = html("span", { class: "exact" }, fraction);
  return fraction.length <= LONGEST_FRACTION
    ? html("p", {}, "The exact chance is ", code, ".")
    : html("details", {}, html("summary", {}, "The exact fraction"), code);
}

export function block(given) {
  if (given.chart) return chart(given);
  if (given.table) return table(given);
  if (given.link) return html("a", { href: given.link }, given.text);
  if (given.exact) return exactly(given.exact);
  if (given.error) return html("pre", { class: "fault", role: "alert" }, given.error);
  return html("p", {}, given.text);
}

/** What a cell prints comes piece by piece, so that Stop keeps it. */
function addPrinted(output, text) {
  if (output.lastChild?.className !== "printed") {
    output.append(html("pre", { class: "printed", tabindex: 0 }));
  }
  output.lastChild.append(text);
}

/** Add a cell's news to its output. */
export function addOutput(output, { printed, blocks = [], fault, line }) {
  if (printed) addPrinted(output, printed);
  if (fault) output.append(block({ error: line ? `Line ${line}: ${fault}` : fault }));
  output.append(...blocks.map(block));
}
