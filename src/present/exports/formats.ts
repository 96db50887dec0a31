export const EXPORT_FORMATS = {
  html: { label: 'Interactive HTML page', extension: 'html' },
  markdown: { label: 'Markdown', extension: 'md' },
  svg: { label: 'SVG image', extension: 'svg' },
  mermaid: { label: 'Mermaid diagram', extension: 'mmd' },
  graphml: { label: 'GraphML', extension: 'graphml' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** The text of the views' bundle: dist/webview.js and dist/webview.css. */
export interface PageAssets {
  script: string;
  style: string;
}
