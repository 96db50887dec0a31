# MindMap (Wu et al., AAAI 2024), Table 3: plain chains (SEC), chains that the model builds
# (Auto-MindMap) and summaries (MindMap).
preset: paper
variants:
  - { name: CoT, method: cot }
  - { name: CoT + SEC, method: chains, set: { summaries: false } }
  - { name: CoT + Auto-MindMap, method: chains, set: { chainsBy: model } }
  - { name: CoT + MindMap, method: chains }
  - { name: SI, method: si }
  - { name: SI + SEC, method: chains-si, set: { summaries: false } }
  - { name: SI + Auto-MindMap, method: chains-si, set: { chainsBy: model } }
  - { name: SI + MindMap, method: chains-si }
sets:
  - { name: bAbI 1, file: babi/qa1_single-supporting-fact_test.txt, set: { rounds: 3 } }
  - { name: bAbI 2, file: babi/qa2_two-supporting-facts_test.txt, set: { rounds: 3 } }
  - { name: bAbI 3, file: babi/qa3_three-supporting-facts_test.txt, set: { rounds: 3 } }
