// The fixed parts of the report's page. The `--vscode` colours apply when the editor shows it.

export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --paper: var(--vscode-editor-background, Canvas); }
body { font: 14px/1.4 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin-bottom: 0; }
h2 { font-size: 1.2rem; margin-top: 2.5rem; }
h3 { font-size: 1rem; margin: 2rem 0 0; }
small, .dim { opacity: 0.75; font-weight: normal; }
th small { display: block; }
.caveat { border-left: 3px solid #d55e00; padding-left: 0.6rem; }
table { width: 100%; border-collapse: collapse; margin: 0.6rem 0; }
tbody, .misses tr { border-top: 1px solid var(--line); }
th, td { text-align: left; padding: 0.2rem 0.5rem; }
.misses td { vertical-align: top; overflow-wrap: break-word; }
.misses { table-layout: fixed; }
.misses th:nth-child(2) { width: 32%; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.chart { width: 26%; }
svg { display: block; width: 100%; height: 14px; overflow: visible; }
line { stroke: currentColor; stroke-width: 1.2; }
.track { fill: #8882; }
.run0 { fill: #56a0d9; } .run1 { fill: #e69f00; } .run2 { fill: #2fae86; }
.run3 { fill: #cc79a7; } .run4 { fill: #d97441; } .run5 { fill: #9a9a9a; }
.breakdowns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)); gap: 0 2rem; align-items: start; }
button { font: inherit; cursor: pointer; max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
dialog { width: 94vw; height: 92vh; max-width: none; max-height: none; padding: 0; color: inherit; background: var(--paper); border: 1px solid var(--line); }
dialog[open] { display: flex; flex-direction: column; }
dialog header { display: flex; justify-content: space-between; align-items: center; gap: 1rem; padding: 0.5rem 1rem; border-bottom: 1px solid var(--line); }
dialog button { flex: none; }
iframe { flex: 1; border: 0; }
`;

export const VIEWER = `<dialog aria-label="Inspection"><header><span></span><button>Close</button></header><iframe title="Inspection" sandbox="allow-scripts"></iframe></dialog>`;

/** Puts a miss's record into the exported page, and shows that in the dialog. */
export const SCRIPT = `
const dialog = document.querySelector('dialog');
const page = JSON.parse(document.getElementById('viewer').textContent);
dialog.querySelector('button').addEventListener('click', () => dialog.close());
document.addEventListener('click', async ({ target }) => {
  const { record, expected } = target.dataset;
  if (!record) return;
  const bytes = Uint8Array.from(atob(record), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const json = (await new Response(stream).text()).replaceAll('<', '\\\\u003c');
  dialog.querySelector('span').textContent = 'Expected: ' + expected;
  dialog.querySelector('iframe').srcdoc = page.join(json);
  dialog.showModal();
});
`;
