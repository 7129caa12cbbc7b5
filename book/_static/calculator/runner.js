// One Python worker and its queue of jobs. Python cannot be interrupted, so to stop is to start anew.
const STALE = 1000; // milliseconds after which a job that is out of date is not worth waiting for

export class Runner {
  #pyodideUrl;
  #worker = null;
  #ready = false;
  #running = null;
  #waiting = new Map();

  constructor(pyodideUrl) {
    this.#pyodideUrl = pyodideUrl;
  }

  /** Queue a job in place of any other of its name. It reports to job.status and job.done. */
  run(job) {
    this.cancel(job.name, STALE);
    this.#waiting.set(job.name, job);
    this.#next();
  }

  /** Drop the job of this name. If it has run for `patience` milliseconds, end it by force. */
  cancel(name, patience = 0) {
    this.#waiting.delete(name);
    if (this.#running?.name !== name) return;
    this.#running.dropped = true;
    if (performance.now() - this.#running.since >= patience) {
      this.#reset();
      this.#next();
    }
  }

  #next() {
    if (!this.#waiting.size) return;
    if (!this.#worker) this.#start();
    if (this.#ready && !this.#running) {
      const [job] = this.#waiting.values();
      this.#waiting.delete(job.name);
      this.#running = { ...job, since: performance.now() };
      this.#worker.postMessage({ name: job.name, fields: job.fields });
      job.status("Working…");
    }
    for (const job of this.#waiting.values()) {
      job.status(this.#ready ? "Waiting its turn…" : "Loading Python. This takes a few seconds…");
    }
  }

  #start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#fail("its script did not load");
    this.#worker.onmessage = ({ data }) => {
      if (data.failure) return this.#fail(data.failure);
      if (data.reply && !this.#running.dropped) this.#running.done(data.reply);
      this.#ready = true;
      this.#running = null;
      this.#next();
    };
    this.#worker.postMessage({ pyodideUrl: this.#pyodideUrl });
  }

  #fail(cause) {
    const jobs = this.#running ? [this.#running] : [...this.#waiting.values()];
    const failure = `Python ${this.#ready ? "gave up" : "could not start"}: ${cause}`;
    if (!this.#running) this.#waiting.clear();
    this.#reset();
    for (const job of jobs) if (!job.dropped) job.done({ failure });
    this.#next();
  }

  #reset() {
    this.#worker.terminate();
    this.#worker = this.#running = null;
    this.#ready = false;
  }
}
