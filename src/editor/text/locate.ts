import { Location, Range, workspace } from 'vscode';
import type { TextDocument } from 'vscode';
import type { Range as Offsets, Span } from '../../core/record/range';
import type { Summary } from '../pipeline/api';
import type { Pipeline } from '../pipeline/client';
import { editableOrigin, openOrigin, recordedUri, shownIn } from './documents';

export const rangeIn = (document: TextDocument, { start, end }: Offsets): Range =>
  new Range(document.positionAt(start), document.positionAt(end));

/** Where each span is now: in its own document if it still stands there, else in the copy. */
export async function locate(
  pipeline: Pipeline,
  inspection: Summary,
  spans: Span[],
): Promise<Map<Span, Location>> {
  const found = new Map<Span, Location>();
  const lookIn = async (document: TextDocument | undefined, sought: Span[]) => {
    const shown = document && shownIn(inspection, document);
    if (!shown) return;
    const ranges = await pipeline.call('follow', { ...shown, spans: sought });
    sought.forEach((span, index) => {
      const range = ranges[index];
      if (range) found.set(span, new Location(document.uri, rangeIn(document, range)));
    });
  };
  for (const source of new Set(spans.map((span) => span.source))) {
    const own = spans.filter((span) => span.source === source);
    const origin = editableOrigin(inspection, source);
    await lookIn(origin && (await openOrigin(origin)), own);
    const lost = own.filter((span) => !found.has(span));
    if (lost.length) {
      await lookIn(await workspace.openTextDocument(recordedUri(inspection, source)), lost);
    }
  }
  return found;
}
