# RAGTruth's three tasks as one set, which is how its overall figures are given.
sets:
  - name: RAGTruth
    file:
      - ragtruth/ragtruth_qa.jsonl
      - ragtruth/ragtruth_summary.jsonl
      - ragtruth/ragtruth_data2txt.jsonl
