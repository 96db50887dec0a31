# DS-MHP (Liu et al., 2025), Table 1: accuracy on twelve sets, against nine baselines.
# The calls and seconds of ERA-CoT and DS-MHP are its Table 3.
preset: paper
variants:
  - { name: Vanilla, method: direct, set: { shots: 0 } }
  - { name: CoT, method: cot, set: { shots: 0 } }
  - { name: CoT-SC@5, method: cot-sc, set: { shots: 0 } }
  - { name: Auto-CoT, method: auto-cot }
  - { name: Complex-CoT, method: complex-cot }
  - { name: PS, method: ps }
  - { name: PS+, method: ps-plus }
  - { name: RE2, method: re2 }
  - { name: ERA-CoT, method: era-cot }
  - { name: DS-MHP, method: paths }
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
