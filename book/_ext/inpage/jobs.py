"""The page's one way into Python: a job comes as JSON, and its news and its reply go as JSON."""

import json
from collections.abc import Callable

from inpage.cells import links
from inpage.cells.run import Json, Report, run_case, run_cell


def do_job(message: str, report: Callable[[str], None]) -> str:
    return json.dumps(_reply(json.loads(message), lambda news: report(json.dumps(news))))


def _reply(job: Json, report: Report) -> Json:
    if "calculator" in job:
        from inpage.calculators.answers import answer  # a chapter need not wait for these to load

        reply: Json = json.loads(answer(job["calculator"], json.dumps(job["fields"])))
        return reply
    if "query" in job:
        try:
            return {"code": links.code_for(job["query"], job["code"])}
        except ValueError as problem:
            return {"refusal": f"{problem}."}
    if "inputs" in job:
        return run_case(job["steps"], job["inputs"], job["code"], report)
    return run_cell(job["steps"], report)
