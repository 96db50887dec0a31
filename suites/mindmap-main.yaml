# MindMap (Wu et al., AAAI 2024), Tables 1 and 2: five-shot accuracy on ProofWriter and bAbI.
# evidence-recall on bAbI is the paper's coverage of the gold facts.
preset: paper
variants:
  - { name: direct, method: direct }
  - { name: CoT, method: cot }
  - { name: CoT + MindMap, method: chains }
  - { name: SI, method: si }
  - { name: SI + MindMap, method: chains-si }
sets:
  - { name: bAbI 1, file: babi/qa1_single-supporting-fact_test.txt, set: { rounds: 3 } }
  - { name: bAbI 2, file: babi/qa2_two-supporting-facts_test.txt, set: { rounds: 3 } }
  - { name: bAbI 3, file: babi/qa3_three-supporting-facts_test.txt, set: { rounds: 3 } }
  - { name: ProofWriter-PD 1, file: proofwriter/depth-1.json, labels: ['true', 'false'] }
  - { name: ProofWriter-PD 2, file: proofwriter/depth-2.json, labels: ['true', 'false'] }
  - { name: ProofWriter-PD 3, file: proofwriter/depth-3.json, labels: ['true', 'false'] }
  - { name: ProofWriter-PD 5, file: proofwriter/depth-5.json, labels: ['true', 'false'] }
  # Declining is how a method says Unknown.
  - { name: ProofWriter-PUD 1, file: proofwriter/depth-1.json, set: { decline: true } }
  - { name: ProofWriter-PUD 2, file: proofwriter/depth-2.json, set: { decline: true } }
  - { name: ProofWriter-PUD 3, file: proofwriter/depth-3.json, set: { decline: true } }
  - { name: ProofWriter-PUD 5, file: proofwriter/depth-5.json, set: { decline: true } }
