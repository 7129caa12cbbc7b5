// The search page. It holds every section's address, page title, heading and prose.
addEventListener("DOMContentLoaded", () => {
  const { html } = Elements;
  const HEADING_WEIGHT = 10;
  const BEFORE_MATCH = 70; // characters of an excerpt
  const EXCERPT = 220;

  /** The words of a query without their endings, so that "jokers" finds "joker". */
  function stemsOf(query) {
    const words = query.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
    return words.map((word) => word.replace(/(?<=...)(?:ing|ed|(?<!s)s)$/, ""));
  }

  /** Finds any of these stems at the start of a word. "pokemon" finds "Pokémon". */
  function patternOf(stems) {
    const either = stems.join("|").replaceAll("e", "[eé]");
    return new RegExp(`(?<![\\p{L}\\p{N}])(${either})`, "giu");
  }

  /** How well a section matches. It is 0 unless the section holds every stem. */
  function scoreOf({ heading, text }, stems) {
    let score = 1;
    for (const stem of stems) {
      const timesIn = (words) => words.match(patternOf([stem]))?.length ?? 0;
      score *= HEADING_WEIGHT * timesIn(heading) + Math.sqrt(timesIn(text));
    }
    return score;
  }

  function bestFirst(sections, stems) {
    return sections
      .map((section) => ({ section, score: scoreOf(section, stems) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ section }) => section);
  }

  /** Whole words around the first match. */
  function excerptOf(text, pattern) {
    const start = text.lastIndexOf(" ", text.search(pattern) - BEFORE_MATCH) + 1;
    const end = text.indexOf(" ", start + EXCERPT);
    const words = end < 0 ? text.slice(start) : `${text.slice(start, end)} …`;
    return start > 0 ? `… ${words}` : words;
  }

  /** Text with its matches marked. Split at a pattern with a group, every second part is one. */
  function marked(text, pattern) {
    return text
      .split(pattern)
      .map((part, i) => (i % 2 ? html("span", { class: "highlighted" }, part) : part));
  }

  function resultOf({ address, page, heading, text }, stems) {
    const pattern = patternOf(stems);
    const href = address.replace("#", `?highlight=${encodeURIComponent(stems.join(" "))}#`);
    const link = html("a", { href }, heading === page ? page : `${page} › ${heading}`);
    const context = html("p", { class: "context" }, ...marked(excerptOf(text, pattern), pattern));
    return html("li", {}, link, context);
  }

  function summaryOf(count) {
    if (count === 0) return "No section holds all of those words.";
    return count === 1 ? "1 section matches." : `${count} sections match.`;
  }

  const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  for (const field of document.querySelectorAll("input[name=q]")) field.value = query;
  const stems = stemsOf(query);
  if (!stems.length) return;
  const found = bestFirst(JSON.parse(document.getElementById("sections").textContent), stems);
  const summary = html("p", { role: "status" }, summaryOf(found.length));
  const list = html("ul", { class: "search" }, ...found.map((section) => resultOf(section, stems)));
  document.getElementById("search-results").append(summary, list);
});
