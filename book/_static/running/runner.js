// One Python worker and its queue of jobs. Python cannot be interrupted, so to stop is to start anew.
const STALE = 1000; // milliseconds after which a job that is out of date is not worth waiting for
const STALLED = 120_000; // and after which a download is not

export class Runner {
  #worker = null;
  #ready = false;
  #hasFailed = false; // after which only a job starts it again, so that typing does not
  #running = null;
  #waiting = new Map();
  #timer;

  /**
   * Queue a job in place of any other of its name. Its `message` goes to the worker.
   * It hears of its progress through `status(words, phase)` and `news`, and its reply goes to `done`.
   */
  run(job) {
    this.cancel(job.name, STALE);
    this.#waiting.set(job.name, job);
    this.#next();
  }

  /** Start Python ahead of the first job. */
  prepare() {
    if (!this.#worker && !this.#hasFailed) this.#start();
  }

  /** Drop the job of this name. Once it has run for `patience` milliseconds, end it by force. */
  cancel(name, patience = 0) {
    this.#waiting.delete(name);
    if (this.#running?.name !== name) return;
    this.#running.dropped = true;
    clearTimeout(this.#timer);
    const end = () => {
      this.#reset();
      this.#next();
    };
    this.#timer = setTimeout(end, this.#running.since + patience - performance.now());
  }

  #next() {
    if (!this.#waiting.size) return;
    if (!this.#worker) this.#start();
    if (this.#ready && !this.#running) {
      const [job] = this.#waiting.values();
      this.#waiting.delete(job.name);
      this.#running = { ...job, since: performance.now() };
      this.#worker.postMessage(job.message);
      job.status("Working…", "working");
    }
    for (const job of this.#waiting.values()) {
      if (this.#ready) job.status("Waiting its turn…", "waiting");
      else job.status("Loading Python. This takes a few seconds…", "loading");
    }
  }

  #start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#timer = setTimeout(() => this.#fail("its download stalled"), STALLED);
    this.#worker.onerror = () => this.#fail("its script did not load");
    this.#worker.onmessage = ({ data }) => {
      const job = this.#running?.dropped ? null : this.#running;
      if (data.failure) return this.#fail(data.failure);
      if (data.news) return job?.news(data.news);
      clearTimeout(this.#timer);
      this.#ready = true;
      this.#running = null;
      this.#next(); // before the reply is drawn, so that a fault in one form cannot stop the rest
      job?.done(data.reply);
    };
    this.#worker.postMessage({ pyodideUrl: new URL(".", import.meta.resolve("pyodide")).href });
  }

  #fail(cause) {
    const jobs = this.#ready ? [this.#running] : [...this.#waiting.values()];
    const failure = `Python ${this.#ready ? "gave up" : "could not start"}: ${cause}.`;
    if (!this.#ready) this.#waiting.clear();
    this.#hasFailed = true;
    this.#reset();
    this.#next();
    for (const job of jobs) if (job && !job.dropped) job.done({ failure });
  }

  #reset() {
    clearTimeout(this.#timer);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = this.#running = null;
    this.#ready = false;
  }
}
