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
  max_gen_toks: 4096
  do_sample: false
process_results: !function ricochet_task.process_results
metric_list:
  - {metric: score, aggregation: mean, higher_is_better: true}
  - {metric: optimal, aggregation: mean, higher_is_better: true}
  - {metric: valid, aggregation: mean, higher_is_better: true}
  - {metric: wrong, aggregation: mean, higher_is_better: false}
  - {metric: unreadable, aggregation: mean, higher_is_better: false}
metadata:
  version: "1.1.0"
