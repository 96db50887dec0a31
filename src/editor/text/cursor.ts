import { TextEditorSelectionChangeKind, window } from 'vscode';
import type { Disposable } from 'vscode';
import { coalesced } from '../coalesced';
import type { Services } from '../services';
import { shownIn } from './documents';

const BY_HAND = [TextEditorSelectionChangeKind.Mouse, TextEditorSelectionChangeKind.Keyboard];

/** Putting the cursor in a sentence or a checked step selects it everywhere. */
export function registerCursor({ store, pipeline, failures }: Services): Disposable {
  const follow = coalesced(150, () =>
    failures.logging(async () => {
      const editor = window.activeTextEditor;
      const shown = editor?.selection.isEmpty && shownIn(store.state.inspection, editor.document);
      if (!shown) return;
      const offset = editor.document.offsetAt(editor.selection.active);
      const target = await pipeline.call('itemAt', { ...shown, offset });
      if (store.state.inspection?.id === shown.id) store.select(target);
    }),
  );
  return window.onDidChangeTextEditorSelection(({ kind }) => {
    if (store.state.inspection && kind && BY_HAND.includes(kind)) follow();
  });
}
