// Draw a calculator's reply. Text is only ever added as text, never as markup.
const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

function chart(bars, xLabel, description) {
  const [left, right, top, bottom] = [58, 335, 10, 160];
  const tallest = Math.max(...bars.map(([, height]) => height));
  const step = [1, 2, 5, 10, 20, 25].find((percent) => percent * 4 >= tallest * 100) ?? 25;
  const ticks = Math.max(1, Math.ceil((tallest * 100) / step - 1e-9));
  const y = (percent) => bottom - ((bottom - top) * percent) / (step * ticks);
  const slot = (right - left) / bars.length;
  const names = bars.map(([name]) => name.replace(" or more", "+"));
  const every = Math.ceil((Math.max(...names.map((name) => name.length)) * 8 + 4) / slot);

  const parts = [];
  for (let percent = 0; percent <= step * ticks; percent += step) {
    parts.push(svg("line", { x1: left, x2: right, y1: y(percent), y2: y(percent) }));
    parts.push(svg("text", { x: left - 5, y: y(percent) + 4, "text-anchor": "end" }, `${percent}%`));
  }
  bars.forEach(([, height, counted], i) => {
    const [middle, width] = [left + slot * (i + 0.5), Math.min(slot * 0.8, 50)];
    const box = { x: middle - width / 2, y: y(height * 100), width, height: bottom - y(height * 100) };
    parts.push(svg("rect", { ...box, class: counted ? "counted" : "" }));
    if (i % every === 0) parts.push(svg("text", { x: middle, y: bottom + 16 }, names[i]));
  });
  parts.push(svg("text", { x: (left + right) / 2, y: bottom + 36 }, xLabel));
  parts.push(svg("text", { transform: `translate(12 ${(top + bottom) / 2}) rotate(-90)` }, "Chance"));
  const frame = { viewBox: "0 0 345 202", role: "img", "text-anchor": "middle" };
  return svg("svg", { ...frame, "aria-label": `Bar chart of the table below. ${description}` }, ...parts);
}

function table([header, ...rows]) {
  const row = ([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell)));
  const head = html("tr", {}, ...header.map((name) => html("th", { scope: "col" }, name)));
  const body = html("tbody", {}, ...rows.map(row));
  return html("div", { class: "rows", tabindex: 0 }, html("table", { class: "odds" }, html("thead", {}, head), body));
}

function exactly(fraction) {
  const code = html("span", { class: "exact" }, fraction);
  return fraction.length <= 60
    ? html("p", {}, "The exact chance is ", code, ".")
    : html("details", {}, html("summary", {}, "The exact fraction"), code);
}

/** What goes below the answer's sentence. */
export function details(reply) {
  if ("output" in reply) return [html("pre", { tabindex: 0 }, reply.output || "The code ran, and printed nothing.")];
  return [
    ...(reply.sentence.includes(` ${reply.exact} (`) || !reply.exact.includes("/") ? [] : [exactly(reply.exact)]),
    ...(reply.also ? [html("p", {}, reply.also)] : []),
    html("figure", {}, chart(reply.bars, reply.table[0][0], reply.caption), html("figcaption", {}, reply.caption)),
    table(reply.table),
  ];
}
