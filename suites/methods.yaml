# The methods that the built-in provider can run, on the same questions.
limit: 50
variants:
  - { method: direct }
  - { method: chains }
  - { method: paths }
  - { method: auto }
sets:
  - { name: HotpotQA, file: hotpotqa/hotpot_dev_distractor.json }
  - { name: 2Wiki, file: 2wikimultihopqa/2wiki.json }
  - { name: bAbI 2, file: babi/qa2_two-supporting-facts_test.txt }
