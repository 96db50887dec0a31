// Turns editors, files and folders into the inputs of a run.
import {
  FileType,
  QuickPickItemKind,
  TabInputCustom,
  TabInputText,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { QuickPickItem, Range, TextDocument, TextEditor } from 'vscode';
import { InputError, messageOf } from '../../core/errors';
import { LIMITS } from '../../core/inspection/limits';
import { isExtracted } from '../../files/kinds';
import type { Input, Summary } from '../pipeline/api';
import { findOpen } from '../text/documents';
import { chosen } from './chosen';

export type TextInput = Extract<Input, { kind: 'text' }>;

const EXTENSIONS: Record<string, string> = { markdown: 'md', json: 'json', yaml: 'yaml' };

export const baseName = ({ path }: Uri): string => path.split('/').at(-1) ?? path;

const nameOf = (uri: Uri): string =>
  workspace.getWorkspaceFolder(uri) ? workspace.asRelativePath(uri) : baseName(uri);

/** The extension sets a source's kind, and an untitled document has only its language. */
function documentName({ uri, isUntitled, languageId }: TextDocument): string {
  const extension = isUntitled && !uri.path.includes('.') && EXTENSIONS[languageId];
  return extension ? `${nameOf(uri)}.${extension}` : nameOf(uri);
}

export function textOf(document: TextDocument, range?: Range): TextInput {
  const { line = 0, character = 0 } = range?.start ?? {};
  return {
    kind: 'text',
    source: {
      name: documentName(document),
      text: document.getText(range),
      ...(range && { details: { origin: { line: line + 1, column: character + 1 } } }),
    },
    origin: { uri: document.uri.toString(), offset: range && document.offsetAt(range.start) },
  };
}

/** An HTML file is read for its text, not its markup. */
function documentInput(document: TextDocument, range?: Range): Input {
  const input = textOf(document, range);
  const { name, text } = input.source;
  return isExtracted(name)
    ? { kind: 'bytes', name, bytes: Buffer.from(text), origin: { uri: document.uri.toString() } }
    : input;
}

/** Each selection, or with none the whole document. */
export function editorInputs({ document, selections }: TextEditor): Input[] {
  const ranges = selections.filter(({ isEmpty }) => !isEmpty);
  ranges.sort((a, b) => a.start.compareTo(b.start));
  return ranges.length
    ? ranges.map((range) => documentInput(document, range))
    : [documentInput(document)];
}

function folderInput(uri: Uri): Input {
  if (uri.scheme !== 'file') {
    throw new InputError(`${baseName(uri)} is not a folder on disk; pick its files instead.`);
  }
  const edited = workspace.textDocuments.filter(
    (document) =>
      document.isDirty && document.uri.scheme === 'file' && !isExtracted(document.fileName),
  );
  const isRoot = workspace.getWorkspaceFolder(uri)?.uri.toString() === uri.toString();
  const unsaved = Object.fromEntries(edited.map((one) => [one.fileName, one.getText()]));
  return { kind: 'folder', name: isRoot ? '.' : nameOf(uri), path: uri.fsPath, unsaved };
}

/** A file or folder. A file that is open is read as it stands in the editor. */
export async function uriInput(uri: Uri): Promise<Input> {
  const open = findOpen(uri);
  if (open) return documentInput(open);
  const [name, origin] = [nameOf(uri), { uri: uri.toString() }];
  const unreadable = (error: unknown): never => {
    throw new InputError(
      `${name} could not be read as text (${messageOf(error)}); pick another file.`,
    );
  };
  const { type, size } = await workspace.fs.stat(uri).then(undefined, unreadable);
  if (type & FileType.Directory) return folderInput(uri);
  // UTF-16 takes twice the bytes; the exact limit is applied to the text.
  if (!isExtracted(name) && size > 2 * LIMITS.textBytes) {
    const limit = `${LIMITS.textBytes / 1e6} MB`;
    throw new InputError(`${name} is over the limit of ${limit} of text; select a part of it.`);
  }
  const bytes = await workspace.fs.readFile(uri).then(undefined, unreadable);
  if (isExtracted(name)) return { kind: 'bytes', name, bytes, origin };
  const text = await workspace.decode(bytes, { uri }).then(undefined, unreadable);
  return { kind: 'text', source: { name, text }, origin };
}

export const recordedInput = ({ id, sourceNames }: Summary, source: number): Input => ({
  kind: 'recorded',
  name: sourceNames[source] ?? '',
  id,
  source,
});

/** The file in a tab, whether a text editor or another kind, such as a PDF viewer, shows it. */
export function tabUri(input: unknown): Uri | undefined {
  const uri =
    input instanceof TabInputText || input instanceof TabInputCustom ? input.uri : undefined;
  return uri?.path.endsWith('.hoplight.json') ? undefined : uri;
}

export async function browse(title: string, what: 'file' | 'files' | 'folder'): Promise<Uri[]> {
  return chosen(
    await window.showOpenDialog({
      title,
      openLabel: 'Choose',
      canSelectMany: what === 'files',
      canSelectFiles: what !== 'folder',
      canSelectFolders: what === 'folder',
      defaultUri: workspace.workspaceFolders?.[0]?.uri,
    }),
  );
}

/** Open files, picked files or a folder. `except` is the answer, which is not its own source. */
export async function pickSources(title: string, except?: string): Promise<Input[]> {
  const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
  const uris = tabs.flatMap(({ input }) => tabUri(input) ?? []);
  const open = [...new Map(uris.map((uri) => [uri.toString(), uri])).values()].filter(
    (uri) => uri.toString() !== except,
  );
  const items: (QuickPickItem & { uris?: () => Uri[] | Promise<Uri[]> })[] = [
    ...open.map((uri) => ({ label: `$(file) ${nameOf(uri)}`, uris: () => [uri] })),
    ...(open.length > 1
      ? [{ label: `$(files) All ${open.length} open files`, uris: () => open }]
      : []),
    { label: '', kind: QuickPickItemKind.Separator },
    { label: '$(go-to-file) Choose files…', uris: () => browse(title, 'files') },
    {
      label: '$(folder) Choose a folder…',
      description: 'leaves out what .gitignore lists',
      uris: () => browse(title, 'folder'),
    },
  ];
  const placeHolder = 'Which text is the source?';
  const picked = chosen(await window.showQuickPick(items, { title, placeHolder }));
  const inputs = await Promise.all(((await picked.uris?.()) ?? []).map(uriInput));
  return inputs.map((input) =>
    input.kind === 'folder' ? { ...input, except: except && Uri.parse(except).fsPath } : input,
  );
}
