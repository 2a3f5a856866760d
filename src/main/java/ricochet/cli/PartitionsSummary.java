package ricochet.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.job.solve.IncrementalJob.PartitionRun;
import ricochet.job.solve.IncrementalJob.State;
import ricochet.result.Tally;
import ricochet.support.Json;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** What {@code solve --incremental} tells a person or a scheduler. */
record PartitionsSummary(Game game, String output, List<PartitionRun> runs) {
    /** The counts of the partitions that this run has solved. */
    RunSummary solved() {
        List<Tally> counts = having(State.SOLVED).stream()
                .map(run -> Objects.requireNonNull(run.counts()))
                .toList();
        return new RunSummary(game, Tally.sum(counts), output);
    }

    /** Fails with the exit code and the cause of the first partition that failed. */
    void requireNoneFailed() {
        List<PartitionRun> failed = having(State.FAILED);
        if (!failed.isEmpty()) {
            String count = failed.size() + " of " + Numbers.count(runs.size(), "partition") + " failed; ";
            throw Objects.requireNonNull(failed.get(0).failure())
                    .about(count + failed.get(0).name());
        }
    }

    List<String> lines(Duration took) {
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.count(runs.size(), "partition") + ": "
                + Arrays.stream(State.values())
                        .map(state -> Numbers.whole(having(state).size()) + " " + Text.code(state))
                        .collect(Collectors.joining(", ")));
        if (!having(State.SOLVED).isEmpty()) {
            lines.addAll(solved().lines(took));
        }
        return lines;
    }

    ArrayNode json() {
        ArrayNode folders = Json.MAPPER.createArrayNode();
        for (PartitionRun run : runs) {
            Tally tally = run.counts();
            ObjectNode folder = folders.addObject().put("output", run.output()).put("state", Text.code(run.state()));
            folder.put("error", run.failure() == null ? null : run.failure().getMessage());
            folder.putPOJO("summary", tally == null ? null : new RunSummary(game, tally, run.output()).summary());
        }
        return folders;
    }

    private List<PartitionRun> having(State state) {
        return runs.stream().filter(run -> run.state() == state).toList();
    }
}
