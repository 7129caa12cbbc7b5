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
KEYS = ROOT / "_build" / "keys"  # of homework, for the teacher alone
_COLOUR_CODE = re.compile("\x1b.*?m")


def _run_jupyter_book(output: Path) -> int:
    # Through this Python, so that it works when the environment is not on PATH.
    tool = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    flags = ["--path-output", str(output), "-W", "-n", "--keep-going", "--all", "-q"]
    # Warnings come on stderr. The rest is a banner that points to the trial folder.
    done = subprocess.run([*tool, "build", str(ROOT), *flags], stdout=subprocess.DEVNULL)
    return done.returncode


def _report_failure(trial: Path) -> None:
    """Repeat a failing cell's own words, since every later value on its page fails too."""
    for log in trial.rglob("*.err.log"):
        lines = _COLOUR_CODE.sub("", log.read_text("utf-8")).strip().splitlines()
        print(f"\n{log.name.removesuffix('.err.log')}.md stopped at {lines[-1]}")
    if SITE.exists():
        print(f"The build failed. The last good site is still in {SITE}.")
    else:
        print("The build failed.")


def book() -> int:
    """Run every page, and write the site to _build/html. A failed build leaves the old site."""
    trial = ROOT / "_build" / "next"
    shutil.rmtree(trial, ignore_errors=True)
    print("Running every page. This takes a minute or two.", flush=True)
    status = _run_jupyter_book(trial)
    if status != 0:
        _report_failure(trial)
        return status
    if SITE.exists():
        SITE.rename(trial / "last")
    (trial / "_build" / "html").rename(SITE)
    if KEYS.exists():
        KEYS.rename(trial / "last-keys")
    if (trial / "_build" / "keys").exists():
        (trial / "_build" / "keys").rename(KEYS)
        print(f"The keys to your homework are in {KEYS}. Do not publish that folder.")
    shutil.rmtree(trial)
    print(f"The site is in {SITE}. To use its calculators, run: python make.py serve")
    return 0


def figures(chapter: str, inputs: list[str]) -> int:
    """Run one chapter, and write its figures and tables to _build/html/figures."""
    command = [sys.executable, "-m", "booksite.running.one_chapter", str(ROOT), chapter, *inputs]
    return subprocess.run(command, cwd=ROOT / "book" / "_ext").returncode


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
    if not (SITE / "index.html").is_file():
        raise FileNotFoundError(f"there is no site in {SITE} yet. Run: python make.py book")
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=SITE)) as server:
        print(f"The book is at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("book", help=book.__doc__)

    for_figures = commands.add_parser("figures", help=figures.__doc__)
    for_figures.add_argument("chapter", help="such as snecko")
    for_figures.add_argument("inputs", nargs="*", help="for this run only, such as ENERGY=4")

    for_serving = commands.add_parser("serve", help=serve.__doc__)
    for_serving.add_argument("--port", type=int, default=8000)
    return parser


def main() -> int:
    options = _parser().parse_args()
    try:
        match options.command:
            case "book":
                return book()
            case "figures":
                return figures(options.chapter, options.inputs)
            case _:
                return serve(options.port)
    except KeyboardInterrupt:
        return 130
    except (OSError, ValueError) as problem:
        sys.exit(f"make.py: {problem}")


if __name__ == "__main__":
    sys.exit(main())
