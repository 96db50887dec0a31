import { LIMITS } from '../core/record/limits';

interface Kind {
  /** As a message names it. */
  called: string;
  /** In bytes. Pictures and markup may take most of a file, and only its text counts as input. */
  largest: number;
  /** It is marked-up text, any stretch of which can be read by itself. */
  isMarkup?: boolean;
  /** Tells the format's own text from words that were taken out of it. Binary formats have none. */
  mark?: RegExp;
}

const TAG = /<\/[a-z][\w:.-]*>|<(?:[!?][a-z-]|[a-z][\w:.-]*(?:\/?>|\s+[\w:.-]+=))/i;
const CUE = /\d +--> +\d/;

/** The formats whose text has to be taken out of the file. */
export const KINDS = {
  pdf: { called: 'a PDF', largest: 200e6 },
  docx: { called: 'a Word document', largest: 200e6 },
  xlsx: { called: 'an Excel workbook', largest: 200e6 },
  pptx: { called: 'a PowerPoint presentation', largest: 200e6 },
  rtf: { called: 'RTF', largest: 30e6, mark: /^\s*\{\\rtf/ },
  eml: {
    called: 'an email',
    largest: 30e6,
    mark: /^(?:From .*\n)?[\w-]+:.*\n(?:[\w-]+:|[ \t]+\S)/,
  },
  ipynb: { called: 'a Jupyter notebook', largest: 30e6, mark: /^\s*\{\s*"/ },
  srt: { called: 'SubRip subtitles', largest: 30e6, isMarkup: true, mark: CUE },
  vtt: { called: 'WebVTT subtitles', largest: 30e6, isMarkup: true, mark: CUE },
  html: { called: 'HTML', largest: 30e6, isMarkup: true, mark: TAG },
  xml: { called: 'XML', largest: 30e6, isMarkup: true, mark: TAG },
  rst: {
    called: 'reStructuredText',
    largest: LIMITS.textBytes,
    isMarkup: true,
    mark: /^[ \t]*\.\.(?: |$)|^(?:\+-|([=~^*#+"'-])\1\1)|::$|:`|`_|[^`]``[^`]/m,
  },
  adoc: {
    called: 'AsciiDoc',
    largest: LIMITS.textBytes,
    isMarkup: true,
    mark: /^(?:=+ |\/\/|:!?[\w-]+!?:|\[.*\]$|\|===|([=*_.+-])\1{3}|[A-Z]+: |\.\w|\w+::)/m,
  },
  tex: {
    called: 'LaTeX',
    largest: LIMITS.textBytes,
    isMarkup: true,
    mark: /\\(?:[a-z]|[%$])|^[ \t]*%/im,
  },
} satisfies Record<string, Kind>;

export type Format = keyof typeof KINDS;

const OTHER_ENDINGS: Record<string, Format> = { htm: 'html', asciidoc: 'adoc' };

export function formatOf(name: string): Format | undefined {
  const ending = /\.([a-z]{3,8})$/i.exec(name)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(KINDS, ending) ? (ending as Format) : OTHER_ENDINGS[ending];
}

export function kindOf(name: string): Kind | undefined {
  const format = formatOf(name);
  return format && KINDS[format];
}

/** Whether a source of this name holds text taken out of its file, rather than the file itself. */
export const isExtracted = (name: string): boolean => formatOf(name) !== undefined;
