// Cues break wherever the screen is full, so they are joined again into each speaker's turns.
import { ReadableStream } from 'node:stream/web';
import { DomUtils, parseDocument } from 'htmlparser2';
import { escapeText } from './markdown-text';
import { isUnspaced } from './pdf-hyphens';
import type { Reader } from './reader';

const VOICE = /<v(?:\.[^\s>]*)? ([^<>]*)>/;
const NAMED = /^(\p{Lu}[\p{L}.'’-]*(?: [\p{Lu}\d][\p{L}\d.'’-]*){0,3}): /u;
const NEW_VOICE = /^(?:[-–] ?(?!\d)|>> ?)/;
const STYLING = /<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi;
const SUBRIP_CUE = /^(\d+\n[\d:,.]+ --> [\d:,.]+).*/gm;
const ENDED = /[.!?。！？\])♪]["”']?$/;
/** In seconds. */
const LONG_PAUSE = 5;

const plain = (text: string) =>
  DomUtils.textContent(parseDocument(text.replace(STYLING, '').replaceAll('<', '&lt;'))).trim();

export const readSubtitles: Reader = async ({ name, text }) => {
  const type = /\.srt$/i.test(name) ? 'srt' : 'vtt';
  // A line of spaces is part of a cue in WebVTT. In SubRip, a cue may lack the empty line before it.
  const written =
    type === 'srt'
      ? text()
          .replace(/(?<![ \t])[ \t]+$/gm, '')
          .replace(SUBRIP_CUE, '\n$1')
      : text();
  const { parseTextStream } = await import('media-captions');
  // Given the whole text, the library takes time that grows with its square.
  const lines = ReadableStream.from(written.trimStart().split('\n'));
  const { cues } = await parseTextStream(lines, { type });
  // A few words selected in an editor have no times.
  if (!written.includes('-->'))
    return { text: escapeText(plain(written.replace(/^WEBVTT.*/, '')).replace(/\s+/g, ' ')) };
  if (cues.length === 0) throw new Error('It has no cues.');
  const turns: { speaker: string; lines: string[] }[] = [];
  let [end, before] = [0, new Set<string>()];
  for (const cue of cues) {
    const shown = new Set<string>();
    let speaker = '';
    for (const line of cue.text.split(/\n|(?=<v[ .])/)) {
      const whole = plain(line);
      const [label = '', named] = NAMED.exec(whole.replace(NEW_VOICE, '')) ?? [];
      const words = whole.replace(NEW_VOICE, '').slice(label.length);
      const voice = plain(VOICE.exec(line)?.[1] ?? '') || named;
      speaker = voice ?? (NEW_VOICE.test(whole) ? '' : speaker);
      // Rolling captions show each line again above the next.
      const isRepeat = !voice && before.has(words) && cue.startTime - end < 0.1;
      shown.add(words);
      if (!words || isRepeat) continue;
      const turn = turns.at(-1);
      const isOpen = !ENDED.test(turn?.lines.at(-1) ?? '') && cue.startTime - end < LONG_PAUSE;
      const goesOn = speaker ? speaker === turn?.speaker : isOpen && !NEW_VOICE.test(whole);
      if (turn && goesOn) turn.lines.push(words);
      else turns.push({ speaker, lines: [words] });
      end = cue.endTime;
    }
    [end, before] = [cue.endTime, shown];
  }
  const paragraphs = turns.map(({ speaker, lines }) => {
    const said = lines.map((line) => (isUnspaced(line) ? line : `${line} `)).join('');
    return escapeText(`${speaker && `${speaker}: `}${said.trim()}`);
  });
  return { text: `${paragraphs.join('\n\n')}\n` };
};
