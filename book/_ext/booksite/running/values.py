"""The {eval} role, which also notes each value for the notebooks, and its code for live cells."""

from docutils import nodes
from myst_nb.ext.eval import EvalRoleAny, retrieve_eval_data
from sphinx.application import Sphinx

from booksite.markup import html_node


class RecordedEval(EvalRoleAny):  # type: ignore[misc]
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        shown, problems = super().run()
        if problems:
            return shown, problems
        data = retrieve_eval_data(self.document, self.text)[0].data
        notebook = self.document["nb_renderer"].renderer.nb_client.notebook
        record = [self.text, data.get("text/plain", ""), data.get("text/html", "")]
        notebook.metadata.setdefault("evaluated", []).append(record)
        start = html_node("running/value-start.html", code=self.text)
        return [start, *shown, html_node("running/value-end.html")], []


def setup(app: Sphinx) -> None:
    app.add_role("eval", RecordedEval(), override=True)
