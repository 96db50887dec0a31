import type { Inspection } from '../../core/record/record';
import { stamped } from '../../core/record/stamp';
import { diagramOf } from './diagram';
import type { ExportFormat, PageAssets } from './formats';
import { toGraphml } from './graphml';
import { toHtml } from './html';
import { toMarkdown } from './markdown';
import { toMermaid } from './mermaid';
import { toSvg } from './svg';

/** The text of the exported file. Only the HTML page uses `assets`. */
export function exportRecord(record: Inspection, format: ExportFormat, assets: PageAssets): string {
  switch (format) {
    case 'html':
      return toHtml(record, assets);
    case 'markdown':
      return stamped(toMarkdown(record), format);
    case 'svg':
      return stamped(toSvg(diagramOf(record)), format);
    case 'mermaid':
      return stamped(toMermaid(diagramOf(record)), format);
    case 'graphml':
      return stamped(toGraphml(record), format);
  }
}
