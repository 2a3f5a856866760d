package ricochet.render.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.game.Game;
import ricochet.render.CensusTable;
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
    private static final int INPUTS_NAMED = 3;
    private static final int FOLDERS_NAMED = 5;
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    /** One output folder. Its name is its path below the folder that the report is about. */
    public record Folder(String name, Tally tally, boolean hasMetrics) {}

    /**
     * What the report is about, and how that was made.
     *
     * @param typed the path or glob by which a command finds the folders
     * @param skipped the unfinished folders that were left out: the cause, by the folder's name
     */
    public record Provenance(
            String name,
            String typed,
            List<String> inputs,
            List<Folder> folders,
            Map<String, String> skipped,
            String version,
            String finished) {}

    /** A count, and how much of a whole it is. */
    private record Share(String label, String count, String percent, int width) {
        Share(String label, long count, long whole) {
            this(label, Numbers.whole(count), Numbers.percent(count, whole), (int)
                    Math.ceil(100.0 * count / Math.max(1, whole)));
        }
    }

    private final Provenance run;
    private final Game game;
    private final Tally tally;
    private final List<Map<String, ?>> longest = new ArrayList<>();

    /** The example of an undecided position is under null, since it has no reason. */
    private final Map<@Nullable Reason, Map<String, ?>> examples = new HashMap<>();

    private final Map<@Nullable Reason, List<Map<String, String>>> rejects = new HashMap<>();
    private final Map<String, SortedMap<Integer, Tally>> censusBySize = new LinkedHashMap<>();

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
                "tier", unmeasured().isEmpty() ? picture.facts().getOrDefault("tier", "") : "",
                "path", Text.brief(Objects.requireNonNull(picture.trail()).text(), MAX_TEXT),
                "bound", picture.facts().getOrDefault("lower_bound", ""),
                "overview", picture.scene().longerSide() > MAX_DETAILED_SIDE);
        if (picture.status() == Status.SOLVED) {
            longest.add(drawn);
        } else {
            examples.put(picture.reason(), drawn);
        }
    }

    /** Adds an invalid record to its reason's list. In the folder of this name, {@code alike} records have its message. */
    public void add(Reject reject, String folder, long alike) {
        Map<String, String> item = Map.of(
                "folder", Text.printable(folder),
                "place", shortPath(reject.origin().toString()),
                "id", idOrNone(reject.id()),
                "alike", alike == 1 ? "" : Numbers.whole(alike - 1),
                "message", withWholeOptions(reject.message()));
        rejects.computeIfAbsent(reject.reason(), unused -> new ArrayList<>()).add(item);
    }

    /** Adds the counts of a census, or of one part of it. */
    public void addCensus(String size, SortedMap<Integer, Tally> byObstacles) {
        SortedMap<Integer, Tally> all = censusBySize.computeIfAbsent(size.replace('x', '×'), unused -> new TreeMap<>());
        byObstacles.forEach((obstacles, boards) -> all.merge(obstacles, boards, Tally::merge));
    }

    public String render() {
        Map<String, Object> values = new HashMap<>(game.wording().sentences());
        putHeading(values);
        boolean isCensus = !censusBySize.isEmpty();
        values.put("census", section(censusTables()));
        values.put("skipped", section(skipped()));
        boolean several = run.folders().size() > 1;
        values.put("folders", several ? FolderTable.of(run.folders(), game.statuses(), !isCensus) : false);
        values.put("moves", tally.count(Status.SOLVED) == 0 ? false : moves());
        values.put("tiers", game.hasTiers() && !isCensus && tally.count(Status.SOLVED) > 0 ? tiers() : false);
        values.put("solutions", section(longest));
        values.put("longest", Templates.render("report/longest.html.mustache", values));
        values.put("reasons", section(cards(Status.UNREACHABLE)));
        values.put("heat", HeatTable.of(tally.shapes()));
        values.put("rejects", section(cards(Status.INVALID)));
        values.put("style", Templates.resource(UPLOT + "uPlot.min.css") + Templates.resource("report/report.css"));
        values.put("script", Templates.resource(UPLOT + "uPlot.iife.min.js") + Templates.resource("report/report.js"));
        return Templates.render("report/report.html.mustache", values);
    }

    private void putHeading(Map<String, Object> values) {
        int folders = run.folders().size();
        values.put("name", Text.brief(run.name()));
        values.put("origin", origin() + (folders > 1 ? ", in " + Numbers.count(folders, "folder") : ""));
        values.put("typed", Text.shellWord(run.typed()));

        values.put("version", Text.printable(run.version()));
        values.put("finished", Text.printable(run.finished().replaceAll("T(\\d\\d:\\d\\d).*", " $1 UTC")));
        values.put("records", Numbers.whole(tally.records()));
        for (Status status : game.statuses()) {
            values.put(status.code(), new Share(status.code(), tally.count(status), tally.records()));
        }
        values.put("undecided", tally.count(Status.UNDECIDED) == 0 ? false : card(null, tally.records()));
    }

    private List<Map<String, ?>> censusTables() {
        List<Map<String, ?>> tables = new ArrayList<>();
        censusBySize.forEach((size, counts) ->
                tables.add(Map.of("size", size, "header", CensusTable.HEADER, "rows", CensusTable.rows(counts))));
        return tables;
    }

    /** Mustache leaves out a section whose value is false. */
    private static Object section(List<?> items) {
        return items.isEmpty() ? false : Map.of("items", items);
    }

    private String origin() {
        List<String> inputs = run.inputs();
        String census = "census of " + String.join(", ", censusBySize.keySet());
        if (inputs.isEmpty()) {
            return censusBySize.isEmpty() ? "Generated boards" : "A " + census;
        }
        String named =
                Text.firstFew(INPUTS_NAMED, inputs.stream().map(this::shortPath).toList());
        return "Boards from " + named + (censusBySize.isEmpty() ? "" : ", and a " + census);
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
    private Object tiers() {
        List<Folder> unmeasured = unmeasured();
        if (!unmeasured.isEmpty()) {
            String some = Text.printable(
                    Text.firstFew(1, unmeasured.stream().map(Folder::name).toList()));
            return Map.of(
                    "unmeasured", unmeasured.size() == run.folders().size() ? "these boards" : "the boards of " + some);
        }
        long solved = tally.count(Status.SOLVED);
        return section(Stream.of(Tier.values())
                .map(tier -> new Share(tier.code(), tally.count(tier), solved))
                .toList());
    }

    private List<Folder> unmeasured() {
        return run.folders().stream().filter(folder -> !folder.hasMetrics()).toList();
    }

    /** The most frequent reason comes first. */
    private List<Map<String, ?>> cards(Status status) {
        return tally.reasons(status).stream()
                .sorted(Comparator.comparingLong(reason -> -tally.count(reason)))
                .<Map<String, ?>>map(reason -> card(reason, tally.count(status)))
                .toList();
    }

    /** The card of a reason, or of the undecided positions if there is none. */
    private Map<String, ?> card(@Nullable Reason reason, long whole) {
        long count = reason == null ? tally.count(Status.UNDECIDED) : tally.count(reason);
        return Map.of(
                "share", new Share(reason == null ? Status.UNDECIDED.code() : reason.code(), count, whole),
                "meaning", withWholeOptions(game.wording().explain(reason)),
                "example", Objects.<Object>requireNonNullElse(examples.get(reason), false),
                "where", reason == null ? "" : byFolder(reason),
                "listed", rejects.getOrDefault(reason, List.of()));
    }

    /** The folders that have the most records of a reason. A folder that is reported alone has no name. */
    private String byFolder(Reason reason) {
        ToLongFunction<Folder> count = folder -> folder.tally().count(reason);
        List<String> mostFirst = run.folders().stream()
                .filter(folder -> !folder.name().isEmpty() && count.applyAsLong(folder) > 0)
                .sorted(Comparator.comparingLong(count).reversed())
                .map(folder -> Numbers.whole(count.applyAsLong(folder)) + " in " + folder.name())
                .toList();
        return Text.printable(Text.firstFew(FOLDERS_NAMED, mostFirst));
    }

    private List<Map<String, String>> skipped() {
        return run.skipped().entrySet().stream()
                .map(one -> Map.of("name", Text.printable(one.getKey()), "cause", withWholeOptions(one.getValue())))
                .toList();
    }

    /** A message as HTML, in which no line breaks inside an option such as {@code --max-states}. */
    private static String withWholeOptions(String text) {
        return Text.xml(Text.brief(text, MAX_TEXT))
                .replaceAll("\\B--[a-z][a-z-]{1,20}\\b", "<code class=\"option\">$0</code>");
    }

    private static String idOrNone(@Nullable String id) {
        return id == null ? "no id" : Text.brief(id);
    }
}
