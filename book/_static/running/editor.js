// The editor for a live cell. It is loaded only when a reader first edits one.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers, showPanel } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const KEYS = "Shift+Enter runs it. To leave it, press Escape and then Tab.";

/** Tab indents, so the way out must be in sight. A screen reader has it from the editor's name. */
function keysPanel() {
  return { dom: Elements.html("div", { "aria-hidden": true }, KEYS) };
}

/** Open an editor, and give back the means to `focus` it and to `replace` its code. */
export function edit(parent, doc, { onChange, onRun }) {
  const run = () => {
    onRun();
    return true; // so that the key does nothing else
  };
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      [lineNumbers(), history(), bracketMatching(), EditorView.lineWrapping],
      [python(), indentOnInput(), indentUnit.of("    "), syntaxHighlighting(classHighlighter)],
      keymap.of([{ key: "Shift-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": `Python code. ${KEYS}` }),
      showPanel.of(keysPanel),
      EditorView.updateListener.of((news) => {
        if (news.docChanged) onChange(news.state.doc.toString());
      }),
    ],
  });
  return {
    focus: () => view.focus(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}
