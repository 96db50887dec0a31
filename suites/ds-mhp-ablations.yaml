# DS-MHP (Liu et al., 2025), Table 2: the method without each of its parts.
preset: paper
variants:
  - { name: Complete, method: paths }
  - { name: Subgraph only, method: paths, set: { answerFrom: subgraph } }
  - { name: Paths only, method: paths, set: { answerFrom: paths } }
  - { name: No majority voting, method: paths, set: { vote: false } }
sets:
  - { name: StrategyQA, file: strategyqa/strategyqa.json }
  - { name: CommonsenseQA, file: commonsenseqa/dev_rand_split.jsonl }
  - { name: ARC-Challenge, file: arc_challenge/ARC-Challenge-Test.jsonl }
  - { name: LogiQA, file: logiqa/logiqa.txt }
  # Its licence allows only non-commercial research.
  - { name: ReClor, file: reclor/val.json, optional: true }
  - { name: AR-LSAT, file: ar_lsat/ar_lsat.json }
  - { name: Date Understanding, file: bbh/date_understanding.json }
  - { name: Object Tracking, file: bbh/tracking_shuffled_objects_three_objects.json }
  - { name: Last Letters, file: last_letters/last_letters.json }
  - { name: AQuA, file: aqua/aqua.json }
  - { name: GSM8K, file: gsm8k/test.jsonl }
  - { name: SVAMP, file: svamp/SVAMP.json }
