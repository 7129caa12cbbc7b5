// A chapter's cell of inputs, and the case that the page shows: the book's, the reader's or a link's.
// A case has its `code`, the `news` that Python sent for it, and a link's `query` if it can have one.
import { linkTo, queryInAddress, showInAddress } from "./address.js";
import { Banner } from "./banner.js";
import { Editable } from "./editable.js";
import { describe } from "./steps.js";

const { button, html } = Elements;
const [RUN, STOP, TO_BOOKS, TO_YOURS] = ["Run", "Stop", "Book's case", "Your case"];

export class Inputs extends Editable {
  #books = { code: this.step.original, news: [], query: {} };
  #shown = this.#books;
  #coming = null; // the case that Python is working out
  #aside = null; // the reader's code and case, while they look at the book's
  #trouble = ""; // why the last run did not end
  #linked = null; // the code that a link brought
  #storeName = `case:${Store.pageOf(location.href)}`;
  #copy = button("Copy link", () => this.#copyLink(), { hidden: "" });
  #back = button("Back to your case", () => this.#showYours(), { hidden: "" });
  #banner = new Banner(this.step.node, {
    [RUN]: () => this.run(),
    [STOP]: () => this.stop(),
    [TO_BOOKS]: () => this.#showBooks(),
    [TO_YOURS]: () => this.#showYours(),
  });

  get codeOnShow() {
    return this.#shown.code;
  }

  /** Take up the case in the address, or else the one that the reader last had here. */
  resume() {
    this.status.before(this.#copy, this.#back);
    addEventListener("popstate", () => showInAddress(this.#shown.query ?? {}));
    const stored = Store.get(this.#storeName);
    const query = queryInAddress();
    const isOwn = String(new URLSearchParams(query)) === String(new URLSearchParams(stored.query));
    if (Object.keys(query).length && !isOwn) return this.#openLink(query);
    this.setCode(this.page.edits.codeOf(this.step));
    if (typeof stored.aside === "string") this.#aside = { code: stored.aside };
    if (typeof stored.code === "string") this.#work(stored.code);
    else this.#describe();
  }

  #openLink(query) {
    this.#linked = "";
    this.#coming = { news: [] };
    this.start({
      message: { query, code: this.step.original },
      done: ({ code, refusal, failure }) => {
        if (failure) return this.#giveUp(failure, () => this.#openLink(query));
        if (refusal) return this.#giveUp(`This link's inputs were not used. ${refusal}`);
        this.#linked = code;
        this.setCode(code);
        this.#work(code);
      },
    });
    this.#describe();
  }

  run() {
    this.#work(this.code);
  }

  #work(code) {
    this.page.running?.stop();
    const coming = { code, news: [] };
    this.#coming = coming;
    this.#trouble = "";
    const steps = this.page.steps.map((step) => describe(step));
    this.start({
      message: { steps, inputs: this.step.id, code },
      news: (news) => this.#hear(coming, news),
      done: ({ query, refusal, failure }) => {
        if (failure) this.#giveUp(failure, () => this.#work(code));
        else if (refusal) this.#giveUp(refusal);
        else this.#settleOn({ ...coming, query });
      },
    });
    this.#describe();
  }

  /** The page changes only once the inputs have run, and Python has said what they reach. */
  #hear(coming, news) {
    if (news.reached) {
      coming.reached = news.reached;
      this.#draw(coming);
      for (const id of news.reached) this.page.steps[id].node.classList.add("pending");
      this.#describe();
      return;
    }
    coming.news.push(news);
    if (coming.reached) this.#tell(news);
  }

  #tell(news) {
    const step = this.page.steps[news.id];
    step.passage.hear(step, news);
  }

  #draw({ news }) {
    for (const step of this.page.steps) step.passage.restore();
    for (const item of news) this.#tell(item);
    for (const cell of this.page.cells.values()) cell.onNewCase();
  }

  /** Bring back the page's own output, in a passage that a scratch run has used. */
  showAgain(passage) {
    passage.restore();
    for (const news of this.#shown.news) {
      if (this.page.steps[news.id].passage === passage) this.#tell(news);
    }
  }

  #settleOn(shown) {
    this.#shown = shown;
    this.#coming = null;
    this.#trouble = "";
    if (this.#isReaders) this.#aside = null;
    showInAddress(shown.query ?? {});
    this.#store();
    this.#describe();
  }

  /** A run that did not end leaves no trace: the page goes back to the case before it. */
  #giveUp(words, tryAgain) {
    if (this.#coming?.reached) this.#draw(this.#shown);
    this.#coming = null;
    this.#trouble = words;
    this.#describe();
    const sentence = /[.?]$/.test(words) ? words : `${words}.`;
    this.say(html("span", { class: "trouble" }, sentence), ` The page shows ${this.#whose}. `);
    if (tryAgain) this.status.append(button("Try again", tryAgain));
  }

  onStop() {
    this.#giveUp("Stopped.");
  }

  onEdit() {
    this.#trouble = "";
    this.#store();
    this.#describe();
  }

  onReset() {
    this.#aside = null;
    this.#draw(this.#books);
    this.#settleOn(this.#books);
  }

  #showBooks() {
    this.page.running?.stop();
    if (this.isEdited) this.#aside = { code: this.code, shown: this.#shown };
    this.setCode(this.step.original);
    this.#keepingPlace(() => this.#draw(this.#books));
    this.#settleOn(this.#books);
  }

  #showYours() {
    const { code, shown } = this.#aside;
    this.page.running?.stop();
    this.setCode(code);
    if (shown?.code !== code) return this.run();
    this.#keepingPlace(() => this.#draw(shown));
    this.#settleOn(shown);
  }

  /** Hold the paragraph that is in sight where it is, while the page changes above it. */
  #keepingPlace(change) {
    const paragraphs = [...document.querySelectorAll("article section > p")];
    const mark = paragraphs.find((each) => each.getBoundingClientRect().top >= 0);
    const before = mark?.getBoundingClientRect().top;
    change();
    if (mark) scrollBy({ top: mark.getBoundingClientRect().top - before, behavior: "instant" });
  }

  /** A link's case is kept in the address alone, if the device already holds one of the reader's. */
  #store() {
    if (this.#linked !== null) {
      const hasOwn = this.page.edits.codeOf(this.step) !== this.step.original;
      if (hasOwn || Store.get(this.#storeName).aside || this.code === this.#linked) return;
      this.#linked = null;
    }
    this.page.edits.keep(this.step, this.code);
    Store.update(this.#storeName, {
      code: this.#isReaders ? this.#shown.code : undefined,
      query: this.#shown.query ?? undefined,
      aside: this.#aside?.code,
    });
  }

  get #isReaders() {
    return Boolean(this.#shown.reached?.length);
  }

  get #whose() {
    if (!this.#isReaders) return "the book's case";
    if (this.#shown.code === this.#linked) return "a link's case";
    return this.#shown.code === this.code ? "your case" : "your last case";
  }

  /** Bring the cell's status and the banner up to date. */
  #describe() {
    const isRun = this.code === this.#shown.code;
    const whose = `${this.#whose[0].toUpperCase()}${this.#whose.slice(1)}.`;
    this.#copy.hidden = !(isRun && this.#isReaders);
    this.#back.hidden = !this.#aside;
    if (this.#aside) this.buttons.reset.hidden = false;
    if (this.#coming?.reached) {
      this.#banner.show("Working…", "What is faded is still the book's.", [STOP]);
    } else if (this.#coming) {
      this.#banner.show(whose, "The new inputs are on their way.", [STOP]);
    } else if (!isRun) {
      this.say(`This edit has not been run. The page shows ${this.#whose}.`);
      this.#banner.show(whose, this.#trouble || "Your edit has not been run.", [RUN, TO_BOOKS]);
    } else if (this.#isReaders) {
      this.say(`From here down, the page shows ${this.#whose}.`);
      const changes = Object.entries(this.#shown.query ?? {}).map((pair) => pair.join(" = "));
      this.#banner.show(whose, changes.join(", "), [TO_BOOKS]);
    } else {
      this.#describeBooks(whose);
    }
  }

  #describeBooks(whose) {
    this.say(this.#shown === this.#books ? "" : "These inputs give the book's own case.");
    if (this.#aside?.shown) this.#banner.show(whose, "", [TO_YOURS]);
    else if (this.#trouble) this.#banner.show(whose, this.#trouble, []);
    else this.#banner.hide();
  }

  async #copyLink() {
    const { query } = this.#shown;
    if (!query) return this.say("A link holds only plain values, such as numbers, text and lists.");
    const link = linkTo(query);
    if (!link) return this.say("These inputs are too long for a link.");
    try {
      await navigator.clipboard.writeText(link);
      this.say("The link is copied. It opens this chapter with these inputs.");
    } catch {
      this.say("Copy this link: ", html("a", { href: link }, link));
    }
  }
}
