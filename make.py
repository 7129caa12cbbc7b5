"""Build and serve the book, on any system: python make.py book"""

import argparse
import re
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SITE = ROOT / "_build" / "html"


def book() -> int:
    """Run every page, and write the site to _build/html. A failed build leaves the old site."""
    trial = ROOT / "_build" / "next"
    shutil.rmtree(trial, ignore_errors=True)
    # Through this Python, so that it works when the environment is not on PATH.
    tool = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    flags = ["--path-output", str(trial), "-W", "-n", "--keep-going", "--all", "-q"]
    print("Running every page. This takes a minute or two.", flush=True)
    # Warnings come on stderr. The rest is a banner that points to the trial folder.
    command = [*tool, "build", str(ROOT), *flags]
    if status := subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
        for report in trial.rglob("*.err.log"):  # a failing cell's own words, after all its echoes
            words = re.sub("\x1b.*?m", "", report.read_text("utf-8")).strip().splitlines()[-1]
            print(f"\n{report.name.removesuffix('.err.log')}.md stopped at {words}")
        print("The build failed." + f" The last good site is still in {SITE}." * SITE.exists())
        return status
    if SITE.exists():
        SITE.rename(trial / "last")
    (trial / "_build" / "html").rename(SITE)
    shutil.rmtree(trial)
    print(f"The site is in {SITE}. To use its calculators, run: python make.py serve")
    return 0


def figures(chapter: str, inputs: list[str]) -> int:
    """Run one chapter, and write its figures and tables to _build/html/figures."""
    sys.path.insert(0, str(ROOT / "book" / "_ext"))
    from booksite.running.chapters import execute, load
    from booksite.running.files import write_files

    notebook = execute(load(ROOT / "book", chapter, inputs), ROOT / "book")
    folder = SITE / "figures" / Path(chapter).stem
    print(f"{len(write_files(notebook, folder))} files are in {folder}")
    return 0


class Handler(SimpleHTTPRequestHandler):
    """Windows can call a script plain text, and a browser then refuses to run it."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }


def serve(port: int) -> int:
    """Serve the site to this computer, until you press Ctrl+C."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=SITE)) as server:
        print(f"The book is at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    jobs = (book, figures, serve)
    parsers = {job: commands.add_parser(job.__name__, help=job.__doc__) for job in jobs}
    for job, command in parsers.items():
        command.set_defaults(job=job)
    parsers[figures].add_argument("chapter", help="such as snecko")
    parsers[figures].add_argument("inputs", nargs="*", help="for this run only, such as ENERGY=4")
    parsers[serve].add_argument("--port", type=int, default=8000)
    options = vars(parser.parse_args())
    try:
        return int(options.pop("job")(**options))
    except KeyboardInterrupt:
        return 130
    except (OSError, ValueError) as problem:
        sys.exit(f"make.py: {problem}")


if __name__ == "__main__":
    sys.exit(main())
