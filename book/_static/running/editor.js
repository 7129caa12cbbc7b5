// The editor for a live cell. It is loaded only when a reader first edits one.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export function edit(parent, doc, { onChange, onRun }) {
  const run = { key: "Shift-Enter", run: () => (onRun(), true) };
  return new EditorView({
    parent,
    doc,
    extensions: [
      [lineNumbers(), history(), bracketMatching(), EditorView.lineWrapping],
      [python(), indentOnInput(), indentUnit.of("    "), syntaxHighlighting(classHighlighter)],
      keymap.of([run, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": "Python code. Shift+Enter runs it. Escape and then Tab leaves it.",
      }),
      EditorView.updateListener.of((news) => news.docChanged && onChange(news.state.doc.toString())),
    ],
  });
}
