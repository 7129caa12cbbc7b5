// Draw the blocks that Python replies with. Text is only ever added as text, never as markup.
const { html } = Elements;

const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

/** Each bar is its name, its height, whether it is counted, and perhaps a range to mark on it. */
function chart({ bars, label, caption, axis = "Chance" }) {
  const [left, right, top, bottom] = [58, 335, 10, 160];
  const tallest = Math.max(...bars.map(([, height, , range]) => Math.max(height, range?.[1] ?? 0)));
  const step = [1, 2, 5, 10, 20, 25].find((percent) => percent * 4 >= tallest * 100) ?? 25;
  const ticks = Math.max(1, Math.ceil((tallest * 100) / step - 1e-9));
  const y = (percent) => bottom - ((bottom - top) * percent) / (step * ticks);
  const slot = (right - left) / bars.length;
  const names = bars.map(([name]) => name.replace(" or more", "+").replace(/(.*) or fewer/, "≤$1"));
  const every = Math.ceil((Math.max(...names.map((name) => name.length)) * 8 + 4) / slot);

  const parts = [];
  for (let percent = 0; percent <= step * ticks; percent += step) {
    parts.push(svg("line", { x1: left, x2: right, y1: y(percent), y2: y(percent) }));
    parts.push(svg("text", { x: left - 5, y: y(percent) + 4, "text-anchor": "end" }, `${percent}%`));
  }
  bars.forEach(([, height, counted, range], i) => {
    const [middle, width] = [left + slot * (i + 0.5), Math.min(slot * 0.8, 50)];
    const box = { x: middle - width / 2, y: y(height * 100), width, height: bottom - y(height * 100) };
    parts.push(svg("rect", { ...box, class: counted ? "counted" : "" }));
    if (range) {
      const [low, high] = range.map((share) => y(share * 100));
      parts.push(svg("path", { d: `M${middle - 6} ${low}h12h-6V${high}h-6h12` }));
    }
    if (i % every === 0) parts.push(svg("text", { x: middle, y: bottom + 16 }, names[i]));
  });
  parts.push(svg("text", { x: (left + right) / 2, y: bottom + 36 }, label));
  parts.push(svg("text", { transform: `translate(12 ${(top + bottom) / 2}) rotate(-90)` }, axis));
  const frame = { viewBox: "0 0 345 202", role: "img", "text-anchor": "middle" };
  const picture = svg("svg", { ...frame, "aria-label": `Bar chart of the table below. ${caption}` }, ...parts);
  return html("figure", {}, picture, ...(caption ? [html("figcaption", {}, caption)] : []));
}

export function table({ table: [header, ...rows], caption }) {
  const row = ([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell)));
  const head = html("tr", {}, ...header.map((name) => html("th", { scope: "col" }, name)));
  const body = html("tbody", {}, ...rows.map(row));
  const parts = [...(caption ? [html("caption", {}, caption)] : []), html("thead", {}, head), body];
  return html("div", { class: "rows", tabindex: 0 }, html("table", { class: "odds" }, ...parts));
}

function exactly(fraction) {
  const code = html("span", { class: "exact" }, fraction);
  return fraction.length <= 60
    ? html("p", {}, "The exact chance is ", code, ".")
    : html("details", {}, html("summary", {}, "The exact fraction"), code);
}

export function block(given) {
  if (given.bars) return chart(given);
  if (given.table) return table(given);
  if (given.exact) return exactly(given.exact);
  if (given.error) return html("pre", { class: "fault", role: "alert" }, given.error);
  if ("printed" in given) return html("pre", { class: "printed", tabindex: 0 }, given.printed);
  return html("p", {}, given.text);
}

/** Add a cell's news to its output. What it prints comes piece by piece, so that Stop keeps it. */
export function addOutput(output, { printed, blocks = [] }) {
  if (printed && output.lastChild?.className === "printed") output.lastChild.append(printed);
  else if (printed) output.append(block({ printed }));
  output.append(...blocks.map(block));
}
