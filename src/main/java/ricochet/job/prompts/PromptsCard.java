package ricochet.job.prompts;

import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.SplitShares;
import ricochet.folder.write.FileSet;
import ricochet.game.Game;
import ricochet.render.TaskScript;
import ricochet.render.Templates;
import ricochet.support.Numbers;

/**
 * The files that go with the prompts: the dataset's card, the task for lm-evaluation-harness, and the Python grader.
 * The card's header holds the time, because Hugging Face serves cached rows unless the header has changed.
 */
record PromptsCard(Game game, PromptStyle style, Map<String, Long> splits) {
    private static final String HARNESS_TASK = "ricochet.yaml";

    static final List<String> FILES = List.of(FolderLayout.CARD, HARNESS_TASK, TaskScript.NAME);

    void writeTo(FileSet files) throws IOException {
        files.writeText(FolderLayout.CARD, render("card.md.mustache"));
        files.writeText(HARNESS_TASK, render("ricochet.yaml.mustache"));
        files.writeText(TaskScript.NAME, TaskScript.text());
    }

    private String render(String template) {
        List<String> present =
                SplitShares.NAMES.stream().filter(splits::containsKey).toList();
        String tested = present.get(present.size() - 1);
        Map<String, Object> values = new HashMap<>(game.wording().sentences());
        values.put("version", Manifest.currentVersion());
        values.put("time", Instant.now().toString());
        values.put("has_tiers", game.hasTiers());

        values.put("count", style.ask() == Ask.COUNT);
        values.put("images", style.images());
        values.put("tested", tested);
        values.put("validated", present.contains("validation") ? "validation" : tested);
        values.put("fewshot", present.contains("train") && !tested.equals("train"));
        Function<String, Object> row =
                name -> Map.of("name", name, "rows", Numbers.whole(splits.getOrDefault(name, 0L)));
        values.put("splits", present.stream().map(row).toList());
        return Templates.render("/ricochet/job/prompts/" + template, values);
    }
}
