import { ModelError } from '../../core/errors';

/** How Node, V8 and the C++ library start the line that says what went wrong. */
const COMPLAINT = /^\s*(\w*Error\b|FATAL ERROR|what\(\):).*/m;
/** An access violation, which is how a Visual C++ runtime that is too old fails. */
const WINDOWS_FAULT = `exit code ${0xc0000005}`;
const VISUAL_CPP =
  'install the latest Microsoft Visual C++ Redistributable, which onnxruntime needs';

/** Why the models' process died, from how it ended and what it last printed. */
export function explainCrash(
  ending: string,
  output: string,
  platform: string = process.platform,
): ModelError {
  const said = (COMPLAINT.exec(output)?.[0] ?? output.trim().split('\n').at(-1) ?? '').trim();
  const cause = said ? `${ending}: ${said.slice(0, 300)}` : ending;
  // Windows words its own message in the user's language, but Node's code for it is fixed.
  if (output.includes('ERR_DLOPEN_FAILED')) {
    const remedy =
      platform === 'win32'
        ? VISUAL_CPP
        : 'install Hoplight again on a system that onnxruntime supports';
    return new ModelError(
      'missing',
      `The built-in models' runtime could not be loaded (${cause}); ${remedy}, or use a chat model.`,
    );
  }
  const remedy =
    ending === WINDOWS_FAULT ? VISUAL_CPP : 'check that about 2.5 GB of memory is free';
  return new ModelError(
    'crashed',
    `The built-in models' process stopped (${cause}); try again, and if it happens again ${remedy}.`,
  );
}
