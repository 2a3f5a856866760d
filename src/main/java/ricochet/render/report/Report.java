package ricochet.render.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ricochet.core.Tier;
import ricochet.game.Wording;
import ricochet.render.Histogram;
import ricochet.render.Templates;
import ricochet.render.board.Drawing;
import ricochet.render.board.Picture;
import ricochet.render.board.Svg;
import ricochet.result.RecordStatus;
import ricochet.result.Reject;
import ricochet.result.Tally;
import ricochet.result.Verdict;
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

    /** How the folders were made. */
    public record Provenance(String name, List<String> inputs, int folders, String version, String finished) {}

    private final Provenance run;
    private final Wording wording;
    private final Tally tally;
    private final List<Map<String, ?>> longest = new ArrayList<>();
    private final Map<Verdict, Map<String, ?>> examples = new EnumMap<>(Verdict.class);

    public Report(Provenance run, Wording wording, Tally tally) {
        this.run = run;
        this.wording = wording;
        this.tally = tally;
    }

    /** Adds one of the longest boards, or the example of its reason. It is drawn now, and need not be kept. */
    public void add(Picture picture) {
        Map<String, ?> drawn = Map.of(
                "svg", Svg.element(Drawing.of(picture, MAX_DETAILED_SIDE), "class=\"board\""),
                "id", picture.id() == null ? "no id" : Text.brief(picture.id(), MAX_ID),
                "size", picture.scene().size(),
                "verdict", picture.result(),
                "tier", picture.facts().getOrDefault("tier", ""),
                "path", Text.brief(Objects.requireNonNull(picture.trail()).text(), MAX_TEXT),
                "bound", picture.facts().getOrDefault("lower_bound", ""),
                "overview", picture.scene().longerSide() > MAX_DETAILED_SIDE);
        if (picture.verdict() == Verdict.SOLVED) {
            longest.add(drawn);
        } else {
            examples.put(picture.verdict(), drawn);
        }
    }

    /** Adds the example of an invalid record's reason. */
    public void add(Reject reject) {
        String place = reject.origin().toString();
        examples.put(
                reject.verdict(),
                Map.of(
                        "place",
                        Text.brief(place.substring(place.lastIndexOf('/') + 1), MAX_TEXT),
                        "message",
                        Text.brief(reject.message(), MAX_TEXT)));
    }

    public String render() {
        long solved = tally.count(RecordStatus.SOLVED);
        long unreachable = tally.count(RecordStatus.UNREACHABLE);
        long invalid = tally.count(RecordStatus.INVALID);
        Map<String, Object> values = new HashMap<>();
        values.put("name", Text.brief(run.name(), MAX_ID));
        values.put("origin", origin() + (run.folders() > 1 ? ", in " + Numbers.count(run.folders(), "folder") : ""));
        values.put("rules", wording.rulesInBrief());
        values.put("solution_legend", wording.solutionLegend());
        values.put("unreachable_legend", wording.unreachableLegend());
        values.put("version", Text.printable(run.version()));
        values.put("finished", Text.printable(run.finished().replaceAll("T(\\d\\d:\\d\\d).*", " $1 UTC")));
        values.put("records", Numbers.whole(tally.records()));
        values.put("solved", share("solved", solved, tally.decided()));
        values.put("unreachable", share("unreachable", unreachable, tally.decided()));
        values.put(
                "undecided",
                tally.count(Verdict.UNDECIDED) == 0 ? false : card(Verdict.UNDECIDED, tally.records() - invalid));
        values.put("invalid", share("invalid", invalid, tally.records()));
        values.put("moves", solved == 0 ? false : moves());
        values.put(
                "tiers",
                section(
                        Arrays.stream(Tier.values()).allMatch(tier -> tally.count(tier) == 0)
                                ? List.of()
                                : tiers(solved)));
        values.put("reasons", section(reasons(RecordStatus.UNREACHABLE)));
        values.put("rejects", section(reasons(RecordStatus.INVALID)));
        values.put("heat", HeatTable.of(tally.shapes()));
        values.put("longest", section(longest));
        values.put("style", Templates.resource(UPLOT + "uPlot.min.css") + Templates.resource("report/report.css"));
        values.put("script", Templates.resource(UPLOT + "uPlot.iife.min.js") + Templates.resource("report/report.js"));
        return Templates.render("report/report.html.mustache", values);
    }

    /** Mustache leaves out a section whose value is false. */
    private static Object section(List<Map<String, ?>> items) {
        return items.isEmpty() ? false : Map.of("items", items);
    }

    private String origin() {
        if (run.inputs().isEmpty()) {
            return "Generated boards";
        }
        List<String> names = run.inputs().stream()
                .limit(INPUTS_NAMED)
                .map(path -> Text.brief(path.substring(path.lastIndexOf('/') + 1), MAX_ID))
                .toList();
        int more = run.inputs().size() - names.size();
        return "Boards from " + String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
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

    private List<Map<String, ?>> tiers(long solved) {
        List<Map<String, ?>> tiers = new ArrayList<>();
        for (Tier tier : Tier.values()) {
            tiers.add(share(tier.code(), tally.count(tier), solved));
        }
        return tiers;
    }

    private List<Map<String, ?>> reasons(RecordStatus status) {
        return tally.reasons().stream()
                .filter(reason -> reason.status() == status)
                .<Map<String, ?>>map(reason -> card(reason, tally.count(status)))
                .toList();
    }

    private Map<String, ?> card(Verdict verdict, long whole) {
        Map<String, Object> card = new HashMap<>(share(verdict.code(), tally.count(verdict), whole));
        card.put("meaning", wording.explain(verdict));
        card.put("example", Objects.<Object>requireNonNullElse(examples.get(verdict), false));
        return card;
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
                whole == 0 ? 0 : Math.round(100.0 * count / whole));
    }
}
