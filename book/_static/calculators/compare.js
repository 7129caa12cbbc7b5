// Set a kept answer beside a later one, with the fields that differ.
import { table } from "../running/draw.js";
import { fieldsOf, isBox, labelOf } from "./values.js";

const MOST_LINES = 4; // of a list, in one cell

/** The lines of one list that the other lacks, or else the value itself. */
function difference(field, value, otherValue) {
  if (isBox(field)) return value === "1" ? "yes" : "no";
  const chosen = [...(field.options ?? [])].find((option) => option.value === value);
  if (chosen) return chosen.text;
  const otherLines = new Set(otherValue.split("\n"));
  const ownLines = value.split("\n").filter((line) => !otherLines.has(line));
  const shown = ownLines.slice(0, MOST_LINES);
  if (ownLines.length > MOST_LINES) shown.push("…");
  return shown.join("\n") || field.placeholder || "none";
}

function fieldRows(form, kept, now) {
  const shown = fieldsOf(form).filter(labelOf);
  const changed = shown.filter(({ name }) => kept[name] !== now[name]);
  return changed.map((field) => [
    labelOf(field),
    difference(field, kept[field.name], now[field.name]),
    difference(field, now[field.name], kept[field.name]),
  ]);
}

function answerRows({ words, reply }, now) {
  const rows = [["Answer", reply?.compared ?? words, now.compared ?? now.value ?? ""]];
  const also = reply?.error ?? reply?.failure ?? reply?.also;
  if (also) rows.push(["Also", also, now.also ?? ""]);
  return rows;
}

/** `kept` is a `Kept`, and `now` has the form's `values` and Python's `reply`. */
export function comparison(form, kept, now) {
  const changes = fieldRows(form, kept.values, now.values);
  const rows = [["Compared", "Kept", "Now"], ...answerRows(kept, now.reply), ...changes];
  const advice = "Change a field, and its answer appears beside the kept one.";
  return table({ table: rows, caption: changes.length ? "" : advice });
}
