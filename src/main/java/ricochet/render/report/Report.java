package ricochet.render.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.game.Game;
import ricochet.render.Histogram;
import ricochet.render.Templates;
import ricochet.render.board.Drawing;
import ricochet.render.board.Picture;
import ricochet.render.board.Svg;
import ricochet.result.Reject;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** The HTML report: one file, whose size does not grow with the number or the size of the boards. */
public final class Report {
    private static final int BINS = 60;
    private static final int MAX_DETAILED_SIDE = 100;
    private static final int MAX_TEXT = 300;
    private static final int MAX_ID = 60;
    private static final int INPUTS_NAMED = 3;
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    /** One output folder. Its name is its path below the folder that the report is about. */
    public record Folder(String name, Tally tally, boolean hasMetrics) {}

    /** What the report is about, and how that was made. */
    public record Provenance(String name, List<String> inputs, List<Folder> folders, String version, String finished) {}

    private record ListedReject(String folder, Reject reject) {}

    private final Provenance run;
    private final Game game;
    private final Tally tally;
    private final List<Map<String, ?>> longest = new ArrayList<>();

    /** The example of an undecided position is under null, since it has no reason. */
    private final Map<@Nullable Reason, Map<String, ?>> examples = new HashMap<>();

    private final List<ListedReject> rejects = new ArrayList<>();

    public Report(Provenance run, Game game, Tally tally) {
        this.run = run;
        this.game = game;
        this.tally = tally;
    }

    /** Adds one of the longest boards, or the example of its reason. It is drawn now, and need not be kept. */
    public void add(Picture picture) {
        Map<String, ?> drawn = Map.of(
                "svg", Svg.element(Drawing.of(picture, MAX_DETAILED_SIDE), "class=\"board\""),
                "id", idOrNone(picture.id()),
                "size", picture.scene().size(),
                "verdict", picture.result(),
                "tier", picture.facts().getOrDefault("tier", ""),
                "path", Text.brief(Objects.requireNonNull(picture.trail()).text(), MAX_TEXT),
                "bound", picture.facts().getOrDefault("lower_bound", ""),
                "overview", picture.scene().longerSide() > MAX_DETAILED_SIDE);
        if (picture.status() == Status.SOLVED) {
            longest.add(drawn);
        } else {
            examples.put(picture.reason(), drawn);
        }
    }

    /** Adds an invalid record to the list of its reason. {@code folder} is the name of its {@link Folder}. */
    public void add(String folder, Reject reject) {
        rejects.add(new ListedReject(folder, reject));
    }

    public String render() {
        Map<String, Object> values = new HashMap<>();
        putSentences(values);
        putHeadlineFigures(values);
        values.put("folders", run.folders().size() > 1 ? FolderTable.of(run.folders(), game.statuses()) : false);
        values.put("moves", tally.count(Status.SOLVED) == 0 ? false : moves());
        values.put("tiers", game.hasTiers() && tally.count(Status.SOLVED) > 0 ? tiers() : false);
        values.put("longest", section(longest));
        values.put("reasons", section(reasons(Status.UNREACHABLE)));
        values.put("heat", HeatTable.of(tally.shapes()));
        values.put("rejects", section(reasons(Status.INVALID)));
        values.put("style", Templates.resource(UPLOT + "uPlot.min.css") + Templates.resource("report/report.css"));
        values.put("script", Templates.resource(UPLOT + "uPlot.iife.min.js") + Templates.resource("report/report.js"));
        return Templates.render("report/report.html.mustache", values);
    }

    private void putSentences(Map<String, Object> values) {
        int folders = run.folders().size();
        values.put("name", Text.brief(run.name(), MAX_ID));
        values.put("origin", origin() + (folders > 1 ? ", in " + Numbers.count(folders, "folder") : ""));
        values.put("rules", game.wording().rulesInBrief());
        values.put("solution_legend", game.wording().solutionLegend());
        values.put("unreachable_legend", game.wording().unreachableLegend());
        values.put("version", Text.printable(run.version()));
        values.put("finished", Text.printable(run.finished().replaceAll("T(\\d\\d:\\d\\d).*", " $1 UTC")));
    }

    private void putHeadlineFigures(Map<String, Object> values) {
        long invalid = tally.count(Status.INVALID);
        values.put("records", Numbers.whole(tally.records()));
        values.put("solved", share("solved", tally.count(Status.SOLVED), tally.decided()));
        values.put("unreachable", share("unreachable", tally.count(Status.UNREACHABLE), tally.decided()));
        values.put("undecided", tally.count(Status.UNDECIDED) == 0 ? false : card(null, tally.records() - invalid));
        values.put("invalid", share("invalid", invalid, tally.records()));
    }

    /** Mustache leaves out a section whose value is false. */
    private static Object section(List<Map<String, ?>> items) {
        return items.isEmpty() ? false : Map.of("items", items);
    }

    private String origin() {
        List<String> inputs = run.inputs().stream().distinct().toList();
        if (inputs.isEmpty()) {
            return "Generated boards";
        }
        List<String> names =
                inputs.stream().limit(INPUTS_NAMED).map(this::shortPath).toList();
        int more = inputs.size() - names.size();
        return "Boards from " + String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
    }

    /** Leaves out the folder that all inputs are in, and keeps what tells them apart, such as the folder of a day. */
    private String shortPath(String path) {
        String shared = StringUtils.getCommonPrefix(run.inputs().toArray(String[]::new));
        // A glob is no part of the paths that it matches, so this path may share less.
        int start = StringUtils.getCommonPrefix(shared, path).lastIndexOf('/') + 1;
        return Text.brief(path.substring(start), MAX_TEXT);
    }

    private Map<String, ?> moves() {
        List<Map<String, ?>> bins = new ArrayList<>();
        for (Histogram.Bin bin : Histogram.of(tally.moves(), BINS).bins()) {
            bins.add(Map.of("label", bin.label(), "value", bin.boards(), "count", Numbers.whole(bin.boards())));
        }
        return Map.of(
                "bins", bins,
                "median", Numbers.whole(Objects.requireNonNull(tally.percentile(50))),
                "mean", Numbers.tenths(Objects.requireNonNull(tally.meanMoves())),
                "p99", Numbers.whole(Objects.requireNonNull(tally.percentile(99))),
                "most", Numbers.whole(tally.moves().lastKey()));
    }

    /** The share of each tier, or else which folder lacks the metrics that the tiers come from. */
    private Map<String, ?> tiers() {
        List<Folder> unmeasured =
                run.folders().stream().filter(folder -> !folder.hasMetrics()).toList();
        if (!unmeasured.isEmpty()) {
            int more = unmeasured.size() - 1;
            String some = Text.printable(unmeasured.get(0).name()) + (more > 0 ? " and " + more + " more" : "");
            return Map.of(
                    "unmeasured", unmeasured.size() == run.folders().size() ? "these boards" : "the boards of " + some);
        }
        long solved = tally.count(Status.SOLVED);
        return Map.of(
                "items",
                Arrays.stream(Tier.values())
                        .map(tier -> share(tier.code(), tally.count(tier), solved))
                        .toList());
    }

    private List<Map<String, ?>> reasons(Status status) {
        return tally.reasons().stream()
                .filter(reason -> reason.status() == status)
                .<Map<String, ?>>map(reason -> card(reason, tally.count(status)))
                .toList();
    }

    /** The card of a reason, or of the undecided positions if there is none. */
    private Map<String, ?> card(@Nullable Reason reason, long whole) {
        long count = reason == null ? tally.count(Status.UNDECIDED) : tally.count(reason);
        Map<String, Object> card =
                new HashMap<>(share(reason == null ? Status.UNDECIDED.code() : reason.code(), count, whole));
        card.put("meaning", game.wording().explainUnsolved(reason));
        card.put("example", Objects.<Object>requireNonNullElse(examples.get(reason), false));
        List<Map<String, String>> listed = rejects.stream()
                .filter(entry -> entry.reject().reason() == reason)
                .map(this::describe)
                .toList();
        long unlisted = count - listed.size();
        card.put("listed", listed);
        card.put("unlisted", unlisted == 0 ? false : Numbers.whole(unlisted));
        return card;
    }

    private Map<String, String> describe(ListedReject entry) {
        Reject reject = entry.reject();
        return Map.of(
                "folder", Text.printable(entry.folder()),
                "place", shortPath(reject.origin().toString()),
                "id", idOrNone(reject.id()),
                "message", Text.brief(reject.message(), MAX_TEXT));
    }

    private static String idOrNone(@Nullable String id) {
        return id == null ? "no id" : Text.brief(id, MAX_ID);
    }

    private static Map<String, ?> share(String label, long count, long whole) {
        return Map.of(
                "label",
                label,
                "count",
                Numbers.whole(count),
                "percent",
                Numbers.percent(count, whole),
                "width",
                whole == 0 ? 0 : (int) Math.ceil(100.0 * count / whole));
    }
}
