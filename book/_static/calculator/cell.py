"""Run a student's code in Pyodide, and show what a notebook cell would."""

import io
import json
import traceback
from contextlib import redirect_stderr, redirect_stdout

from pyodide.code import eval_code

_MOST = 20_000  # characters of output


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() <= _MOST:
            super().write(text[: _MOST + 1])
        return len(text)


def run(code: str) -> str:
    """What the code prints, then its last value or its error, as JSON. Each run starts clean."""
    output, error = _Output(), ""
    with redirect_stdout(output), redirect_stderr(output):
        try:
            value = eval_code(code, {"__name__": "__main__"}, filename="cell")
            if value is not None:
                print(repr(value))
        except BaseException as problem:  # exit() too, which would otherwise end Python itself
            mine = [f for f in traceback.extract_tb(problem.__traceback__) if f.filename == "cell"]
            error = f"Line {mine[-1].lineno}: " if mine else ""
            error += "".join(traceback.format_exception_only(problem))[:_MOST]
    text = output.getvalue()
    if len(text) > _MOST:
        text = f"{text[:_MOST]}\n[Output past {_MOST:,} characters is not shown.]\n"
    return json.dumps({"output": text + error})
