// One file that runs the editor's own views on an embedded record, and can reach no network.
import type { Inspection } from '../../core/record/record';
import { presentHeading } from '../views/heading';
import { clip } from '../views/words';
import { escapeXml } from './escape';
import type { PageAssets } from './formats';

const SOURCE_MAP = /\n\/[/*]# sourceMappingURL=.*\s*$/;

export function toHtml(record: Inspection, { script, style }: PageAssets): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  // Inside a script element, only these sequences mean anything to the HTML parser.
  const code = script.replace(SOURCE_MAP, '').replace(/<(?=!--|\/script)/gi, '\\x3C');
  const data = JSON.stringify(record).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta property="csp-nonce" content="${nonce}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(clip(presentHeading(record).title, 120))} · Hoplight</title>
<style nonce="${nonce}">${style.replace(SOURCE_MAP, '')}</style>
</head>
<body data-layout="page">
<noscript>This page needs JavaScript to draw the inspection.</noscript>
<script type="application/json" id="record">${data}</script>
<script nonce="${nonce}">${code}</script>
</body>
</html>
`;
}
