import { Hover, languages, MarkdownString } from 'vscode';
import type { Disposable } from 'vscode';
import type { HoverLine, HoverLink } from '../../present/editor/hover';
import { commandId } from '../ids';
import type { Services } from '../services';
import { shownIn } from './documents';
import { rangeIn } from './locate';

const LINKED_COMMANDS: HoverLink['command'][] = ['select', 'switchOff', 'runAgain', 'undo'];

/** Brackets are escaped too, since one would end a Markdown link. */
export const commandLink = ({ command, ...argument }: HoverLink): string =>
  `command:${commandId(command)}?${encodeURIComponent(JSON.stringify([argument]))}`
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');

/** `appendText` alone makes spaces unbreakable, and lets entities and addresses through. */
function appendPlain(markdown: MarkdownString, text: string): void {
  text.split(/([\s&<:@.|])/).forEach((part, index) => {
    if (index % 2 === 0) markdown.appendText(part);
    else markdown.appendMarkdown(/\s/.test(part) ? ' ' : `\\${part}`);
  });
}

function render(lines: HoverLine[]): MarkdownString {
  const markdown = new MarkdownString();
  markdown.isTrusted = { enabledCommands: LINKED_COMMANDS.map(commandId) };
  for (const line of lines) {
    for (const { text, strong, link } of line) {
      const [open, close] = link ? ['[', `](${commandLink(link)})`] : strong ? ['**', '**'] : [];
      appendPlain(markdown.appendMarkdown(open ?? ''), text);
      markdown.appendMarkdown(close ?? '');
    }
    markdown.appendMarkdown('\n\n');
  }
  return markdown;
}

export const registerHover = ({ store, pipeline, failures }: Services): Disposable =>
  languages.registerHoverProvider('*', {
    provideHover: (document, position) =>
      failures.logging(async () => {
        const { inspection, stale } = store.state;
        const shown = shownIn(inspection, document);
        const offset = document.offsetAt(position);
        const hover = shown && (await pipeline.call('hover', { ...shown, offset, stale }));
        return hover && new Hover(render(hover.lines), rangeIn(document, hover.range));
      }),
  });
