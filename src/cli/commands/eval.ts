import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES } from '../../evaluation/datasets/catalogue';
import { type Gate, gateFaults, parseGate } from '../../evaluation/gates';
import { buildReport } from '../../evaluation/report/build';
import { writeReportPage } from '../../evaluation/report/page';
import { reportText } from '../../evaluation/report/text';
import { failureCount } from '../../evaluation/report/figures';
import { withScratchResults } from '../../evaluation/results';
import { readPageAssets } from '../../files/page-assets';
import { EXIT } from '../exit-codes';
import {
  collect,
  parseCount,
  parseShard,
  withEncoding,
  withModelOptions,
  withSettingOptions,
} from '../options';
import type { Shell } from '../shell';
import { runEval } from './eval-run';
import type { EvalFlags } from './eval-spec';

const RUN_ONLY = 'suite method model label depth limit repeats shard out'.split(' ');

function parseWhole(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number from 0.');
}

const collectDepth = (value: string, earlier: number[] = []) => [...earlier, parseWhole(value)];

export function addEval(program: Command, shell: Shell): void {
  const command = program
    .command('eval')
    .description('measure methods and models on questions or claims whose answers are known')
    .argument('[files...]', 'data sets: a public one, or your own JSON Lines or CSV')
    .addOption(
      new Option('--input-format <name>', 'default: recognised by content').choices(FORMAT_NAMES),
    )
    .option('--documents <folder>', 'where "document" fields point (default: beside the file)')
    .option('--suite <file>', 'run the sets and variants that a suite file lists')
    .option('--data <folder>', "where a suite's paths start (default: beside the suite)")
    .option('--method <name>', 'the method (default: auto); repeat it to compare', collect)
    .option('--label <label>', 'only items with this label; repeatable', collect)
    .option('--depth <n>', 'only items with this many hops; repeatable', collectDepth)
    .option('--limit <n>', 'a random sample of this many items from each set', parseCount)
    .option('--seed <n>', 'the seed of the sample and the intervals', parseWhole, 1)
    .option('--repeats <n>', 'run each item this many times', parseCount)
    .option('--shard <i/n>', 'run only every nth item, from the ith', parseShard)
    .option('--out <file>', "keep each item's result there, and resume from it")
    .addOption(
      new Option('--merge', 'run nothing: report on the files that --out wrote').conflicts(
        RUN_ONLY,
      ),
    )
    .option('--json', 'print the report as JSON')
    .option('--html <file>', 'write the report as a page that opens each miss')
    .option('--min <measure=value>', 'exit 1 if the measure is lower; repeatable', collect)
    .option('--max <measure=value>', 'exit 1 if the measure is higher; repeatable', collect);
  withModelOptions(withSettingOptions(withEncoding(command)));
  const model = command.options.find(({ long }) => long === '--model')?.argParser(collect);
  if (model) model.description = 'the chat model; repeat it to compare';
  command.action((files: string[], flags: EvalFlags) => evaluate(files, flags, shell));
}

async function evaluate(files: string[], flags: EvalFlags, shell: Shell): Promise<void> {
  const gates = [
    ...(flags.min ?? []).map((pair) => parseGate('min', pair)),
    ...(flags.max ?? []).map((pair) => parseGate('max', pair)),
  ];
  if (flags.merge) return report(files, gates, flags, shell);

  const runAndReport = async (results: string) => {
    const outage = await runEval(files, results, flags, shell);
    await report([results], gates, flags, shell);
    if (!outage && !shell.signal.aborted) return;
    shell.say(
      flags.out ? 'Run the same command to resume.' : 'With --out FILE, a run can be resumed.',
    );
    if (outage) throw outage;
    shell.exitCode = EXIT.interrupted;
  };
  await (flags.out ? runAndReport(flags.out) : withScratchResults(runAndReport));
}

async function report(paths: string[], gates: Gate[], flags: EvalFlags, shell: Shell) {
  const built = await buildReport(paths);
  await shell.print(flags.json ? `${JSON.stringify(built, null, 2)}\n` : reportText(built));
  if (flags.html) await writeReportPage(flags.html, built, paths, await readPageAssets());
  const faults = gateFaults(built, gates);
  if (flags.merge && built.shards && gates.length > 0) faults.push('Some shards are missing.');
  for (const fault of faults) shell.say(fault);
  if (built.scored > 0 && failureCount(built) === built.scored) shell.exitCode = EXIT.modelFailed;
  else if (faults.length > 0) shell.exitCode = EXIT.flagged;
}
