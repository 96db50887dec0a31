"""The PyTorch side of model-speed.ts: reads one task a line, and answers with its time and result."""

import json
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, PreTrainedTokenizerFast

name, folder, threads = sys.argv[1], sys.argv[2], int(sys.argv[3])
torch.set_num_threads(threads)
tokenizer = PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json")
loader = {"judge": AutoModelForSequenceClassification, "reader": AutoModelForSeq2SeqLM}[name]
model = loader.from_pretrained(folder).float().eval()


def ids(*texts):
    return torch.tensor([tokenizer(*texts).input_ids])


def generate(task):
    output = model.generate(ids(task["prompt"]), max_new_tokens=task["maxTokens"], do_sample=False)
    spoken = [token for token in output[0].tolist()[1:] if token != model.config.eos_token_id]
    return tokenizer.decode(spoken, clean_up_tokenization_spaces=False)


def score(task):
    """As the reader does it: one encoder pass, and one decoder pass for all the continuations."""
    rows = [ids(text)[0] for text in task["continuations"]]
    labels = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-100)
    state = model.encoder(ids(task["prompt"])).last_hidden_state.expand(len(rows), -1, -1)
    logits = model(encoder_outputs=(state,), labels=labels, use_cache=False).logits
    losses = torch.nn.functional.cross_entropy(logits.transpose(1, 2), labels, reduction="none")
    return (-losses.sum(1)).softmax(0).tolist()


def entail(task):
    return model(ids(task["premise"], task["hypothesis"])).logits[0].softmax(0).tolist()


with torch.inference_mode():
    for line in sys.stdin:
        task = json.loads(line)
        start = time.perf_counter()
        result = {"generate": generate, "score": score, "entail": entail}[task["kind"]](task)
        ms = (time.perf_counter() - start) * 1000
        texts = [task[key] for key in ("prompt", "premise", "hypothesis") if key in task]
        print(json.dumps({"ms": ms, "result": result, "tokens": ids(*texts).numel()}), flush=True)
