const anyModel = (description: string) => ({ description, needsChat: false });
const chatOnly = (description: string) => ({ description, needsChat: true });

/** Every method that a request may name. Apart from the methods, so that shells load it cheaply. */
export const METHOD_CATALOGUE: Record<string, { description: string; needsChat: boolean }> = {
  auto: anyModel('Narrows the text, follows chains and paths, applies rules, votes and checks.'),
  chains: anyModel('MindMap: evidence chains, read with chain-of-thought.'),
  'chains-si': anyModel('MindMap: evidence chains, read with selection-inference.'),
  paths: anyModel('DS-MHP: a subgraph, multi-hop paths and a vote.'),
  direct: anyModel('Baseline: one reading of the text.'),
  cot: chatOnly('Baseline: chain-of-thought.'),
  'cot-sc': chatOnly('Baseline: chain-of-thought with a vote.'),
  'auto-cot': chatOnly("Baseline: chain-of-thought with the model's own demonstrations."),
  'complex-cot': chatOnly('Baseline: a vote among the longest chains of thought.'),
  ps: chatOnly('Baseline: plan and solve.'),
  'ps-plus': chatOnly('Baseline: plan and solve, with detailed instructions.'),
  re2: chatOnly('Baseline: reading the question twice.'),
  'era-cot': chatOnly('Baseline: entities and relations, then one answer.'),
  si: chatOnly('Baseline: selection-inference over loose facts.'),
};
