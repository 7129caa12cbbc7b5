"""The {eval} role, which also notes each value for the notebooks, and its code for live cells."""

from html import escape

from docutils import nodes
from myst_nb.ext.eval import EvalRoleAny, retrieve_eval_data
from sphinx.application import Sphinx


class RecordedEval(EvalRoleAny):  # type: ignore[misc]
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        shown, problems = super().run()
        if problems:
            return shown, problems
        data = retrieve_eval_data(self.document, self.text)[0].data
        notebook = self.document["nb_renderer"].renderer.nb_client.notebook
        record = [self.text, data.get("text/plain", ""), data.get("text/html", "")]
        notebook.metadata.setdefault("evaluated", []).append(record)
        if "text/html" in data:
            return shown, []
        tags = f'<span class="value" data-code="{escape(self.text)}">', "</span>"
        start, end = (nodes.raw("", tag, format="html") for tag in tags)
        return [start, *shown, end], []


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_role("eval", RecordedEval(), override=True)
    return {"parallel_read_safe": True}
