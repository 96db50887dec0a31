import { Disposable, FileSystemError, Uri, window, workspace } from 'vscode';
import { isExtracted } from '../../files/kinds';
import { coalesced } from '../coalesced';
import { uriInput } from '../commands/sources';
import type { Summary } from '../pipeline/api';
import type { Services } from '../services';
import { findOpen, originOf, RECORDED_SCHEME } from './documents';

/** Of more files than this, only those that were saved after the run are read. */
const MOST_READ = 50;
const GONE = 'gone';

/** Something that changes when the text does. Undefined where there is no text to look at. */
async function versionOf(uri: Uri, savedAfter: number): Promise<string | undefined> {
  if (uri.scheme === RECORDED_SCHEME) return undefined;
  const open = findOpen(uri);
  if (open?.isDirty || open?.isUntitled) return `edit ${open.version}`;
  if (uri.scheme === 'untitled') return undefined;
  try {
    const { mtime, size } = await workspace.fs.stat(uri);
    return open || mtime >= savedAfter ? `${mtime} ${size} ${open?.version}` : undefined;
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return GONE;
    return open && `edit ${open.version}`;
  }
}

/** Notices when the evidence is edited, replaced or deleted, whether or not its file is open. */
export function registerStaleness({ store, pipeline, failures }: Services): Disposable {
  const findings = new WeakMap<Summary, Map<string, boolean>>();

  async function hasChanged(inspection: Summary, source: number, savedAfter: number) {
    const origin = originOf(inspection, source);
    if (!origin) return false;
    const uri = Uri.parse(origin.uri);
    const version = await versionOf(uri, savedAfter);
    if (version === undefined || version === GONE) return version === GONE;
    // The text of a selection in a web page is not a part of the whole page's.
    if (origin.offset !== undefined && isExtracted(inspection.sourceNames[source] ?? ''))
      return false;

    const known = findings.get(inspection) ?? new Map<string, boolean>();
    findings.set(inspection, known);
    const key = `${source} ${version}`;
    const look = async () => {
      const input = await uriInput(uri);
      return pipeline.call('hasChanged', {
        id: inspection.id,
        source,
        offset: origin.offset,
        input,
      });
    };
    // A file that could be read then, and cannot now, has changed.
    const changed = known.get(key) ?? (await failures.logging(look)) ?? true;
    known.set(key, changed);
    return changed;
  }

  const refresh = coalesced(150, () =>
    failures.logging(async () => {
      const { inspection, running } = store.state;
      if (!inspection || running) return;
      const sources = await pipeline.call('reliedSources', { id: inspection.id });
      const savedAfter = sources.length > MOST_READ ? inspection.time : 0;
      let stale = false;
      for (const source of sources) stale ||= await hasChanged(inspection, source, savedAfter);
      if (store.state.inspection === inspection) store.setStale(stale);
    }),
  );

  /** A folder that is renamed or deleted is reported without its files. */
  const refreshFor = (changed: Uri) => {
    const { origins = [], answerOrigin } = store.state.inspection ?? {};
    const place = changed.toString();
    const holds = (uri: string) => Uri.parse(uri).toString().startsWith(place);
    if ([answerOrigin, ...origins].some((origin) => origin && holds(origin.uri))) refresh();
  };
  const watcher = workspace.createFileSystemWatcher('**/*');
  return Disposable.from(
    watcher,
    watcher.onDidChange(refreshFor),
    watcher.onDidCreate(refreshFor),
    watcher.onDidDelete(refreshFor),
    workspace.onDidChangeTextDocument(({ document }) => refreshFor(document.uri)),
    workspace.onDidCloseTextDocument(({ uri }) => refreshFor(uri)),
    // Nothing watches the files outside the workspace.
    window.onDidChangeWindowState(({ focused }) => focused && refresh()),
    store.onDidChange((change) => (change.has('inspection') || change.has('running')) && refresh()),
  );
}
