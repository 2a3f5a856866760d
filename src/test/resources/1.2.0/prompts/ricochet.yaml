# lm_eval --include_path THIS_FOLDER --tasks ricochet --apply_chat_template --model ...
task: ricochet
custom_dataset: !function ricochet_task.load
test_split: test
fewshot_split: train
output_type: generate_until

doc_to_text: "{{prompt[0].content}}"
doc_to_target: "{{completion[0].content}}"

generation_kwargs:
  # The default would end a reply at its first blank line.
  until: ["<|endoftext|>"]
  # The prompt and the reply must fit the model's max_length, which is 2048 by default for a model behind an API.
  # For a reasoning model, raise both: --gen_kwargs max_gen_toks=16384 --model_args ...,max_length=20480
  max_gen_toks: 1024
  do_sample: false
process_results: !function ricochet_task.process_results
metric_list:
  - {metric: score, aggregation: mean, higher_is_better: true}
  - {metric: optimal, aggregation: mean, higher_is_better: true}
  - {metric: valid, aggregation: mean, higher_is_better: true}
  - {metric: wrong, aggregation: mean, higher_is_better: false}
  - {metric: unreadable, aggregation: mean, higher_is_better: false}
metadata:
  version: "1.2.0"
