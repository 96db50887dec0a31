# The ablations that the built-in provider can run. It reads a chain's facts and never its summary,
# and a path's facts and never the subgraph beside them, so those ablations need a chat model.
limit: 50
variants:
  - { method: paths }
  - { name: subgraph only, method: paths, set: { answerFrom: subgraph } }
  - { name: no vote, method: paths, set: { vote: false } }
  - { name: forward hops only, method: paths, set: { reverseHops: false } }
  - { name: no implicit relations, method: paths, set: { implicitPerPair: 0 } }
sets:
  - { name: HotpotQA, file: hotpotqa/hotpot_dev_distractor.json }
