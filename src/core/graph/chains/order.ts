import type { ParsedFact } from '../../document/corpus';

interface Episode {
  order: number;
  facts: ParsedFact[];
}

/**
 * Facts with comparable times trade places until they are in time order. A fact with no time
 * stays where the text has it, unless it continues the paragraph of a timed one.
 */
export function orderFacts(inTextOrder: readonly ParsedFact[]): {
  facts: ParsedFact[];
  orderedBy: 'time' | 'position';
} {
  const episodes: Episode[] = [];
  const timelines = new Map<string, { slot: number; episode: Episode }[]>();
  for (const fact of inTextOrder) {
    const last = episodes.at(-1);
    if (!fact.time && last?.facts[0]?.block === fact.block) {
      last.facts.push(fact);
      continue;
    }
    const episode = { order: fact.time?.order ?? 0, facts: [fact] };
    if (fact.time) {
      // Times of day and step numbers start again in each section.
      const { scale } = fact.time;
      const key = scale === 'calendar' ? scale : `${scale} ${fact.section}`;
      const timeline = timelines.get(key) ?? [];
      timeline.push({ slot: episodes.length, episode });
      timelines.set(key, timeline);
    }
    episodes.push(episode);
  }

  for (const timeline of timelines.values()) {
    const sorted = timeline.map(({ episode }) => episode).sort((a, b) => a.order - b.order);
    timeline.forEach(({ slot, episode }, rank) => (episodes[slot] = sorted[rank] ?? episode));
  }
  const timed = [...timelines.values()].some((timeline) => timeline.length > 1);
  return { facts: episodes.flatMap(({ facts }) => facts), orderedBy: timed ? 'time' : 'position' };
}
