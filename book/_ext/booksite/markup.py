"""Fill in the Jinja templates, from which all of the site's own HTML comes."""

from pathlib import Path

from docutils import nodes
from jinja2 import Environment, FileSystemLoader, StrictUndefined

FOLDER = Path(__file__).with_name("templates")
_TEMPLATES = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    """A template as HTML. Every value is escaped, unless the template marks it `safe`."""
    return _TEMPLATES.get_template(template).render(values)


def html_node(template: str, **values: object) -> nodes.raw:
    """A template as a part of a page that Sphinx has yet to write."""
    return nodes.raw("", render(template, **values), format="html")
