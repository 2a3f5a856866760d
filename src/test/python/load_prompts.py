"""Loads a folder of prompts with Hugging Face datasets, and scores its worked replies through each entry point."""

import os
import pathlib
import re
import runpy
import sys

import datasets
import yaml

folder = pathlib.Path(sys.argv[1])
task = runpy.run_path(str(folder / "ricochet_task.py"))
yaml.SafeLoader.add_constructor("!function", lambda _, node: task[node.value.removeprefix("ricochet_task.")])
harness = yaml.safe_load((folder / "ricochet.yaml").read_text())

os.chdir(folder)
sys.path.insert(0, str(folder))
(example,) = re.findall(r"(?sm)^```python\n(.*?)^```", (folder / "README.md").read_text())
exec(example)  # noqa: S102

dataset = datasets.load_dataset(str(folder))
assert harness["custom_dataset"](version="any")[harness["test_split"]].num_rows > 0
pictures = 0
for name, split in dataset.items():
    columns = split.select_columns(["id", "prompt", "reward_model"])[:]
    assert task["reward"](completions=list(split["completion"]), **columns) == [1.0] * len(split)
    for index, row in enumerate(split):
        assert row["extra_info"] == {"split": name, "index": index}
        worked = row["completion"][0]["content"]
        for reply, expected in [(worked, 1.0), (worked + " Or rather \\boxed{999}", 0.0)]:
            score = task["compute_score"](
                data_source=row["data_source"],
                solution_str=reply,
                ground_truth=row["reward_model"]["ground_truth"],
                extra_info=row["extra_info"],
                reward_router_address=None,
            )
            metrics = harness["process_results"](row, [reply])
            assert score == metrics["score"] == metrics["optimal"] == expected, (row, reply)
            assert list(metrics) == [metric["metric"] for metric in harness["metric_list"]]
        assert task["grade"](row, task["answer"](worked, robots=row["board"].startswith("{"))) == "optimal", row
        assert row["prompt"][0]["content"].count("<image>") == len(row.get("images", []))
        assert "<image>" not in task["without_image_tag"](row)["prompt"][0]["content"]
        assert "images" in row or task["Episode"](row).reset() in row["prompt"][0]["content"], row
        for image in row.get("images", []):
            assert image.format == "PNG" and len(image.convert("RGB").getcolors()) > 4
            pictures += 1

print(f"scored {sum(dataset.num_rows.values())} rows in {', '.join(dataset)}, with {pictures} pictures")
