// Keep one answer, and set each later one beside it with the fields that differ.
import { table } from "../running/draw.js";
import { fields } from "./values.js";

/** The lines of one list that the other lacks, or else the value itself. */
function difference(each, mine, theirs) {
  if (each.type === "checkbox") return mine === "1" ? "yes" : "no";
  const others = new Set(theirs.split("\n"));
  const own = mine.split("\n").filter((line) => !others.has(line));
  return own.slice(0, 4).join("\n") + (own.length > 4 ? "\n…" : "") || "none";
}

/** `kept` and `now` each have the form's `values` and Python's `reply`. */
export function comparison(form, kept, now) {
  const rows = fields(form)
    .map((each) => [each, kept.values[each.name], now.values[each.name]])
    .filter(([, then, later]) => then !== later)
    .map(([each, then, later]) => [
      each.labels?.[0]?.textContent ?? "Tags",
      difference(each, then, later),
      difference(each, later, then),
    ]);
  const answers = ["value", "also"].filter((part) => kept.reply[part]);
  const results = answers.map((part) => [
    part === "value" ? "Answer" : "Also",
    kept.reply[part],
    now.reply[part] ?? "",
  ]);
  const caption = rows.length ? "" : "Change a field, and its answer appears beside the kept one.";
  return table({ table: [["Compared", "Kept", "Now"], ...results, ...rows], caption });
}
