package ricochet.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import ricochet.core.Status;
import ricochet.support.Numbers;

/** The one warning about a run's invalid records. It counts them all, names the first few, and states each fault once. */
public final class InvalidWarning {
    public static final int NAMED = 5;

    private final Map<String, List<String>> placesByMessage = new LinkedHashMap<>();
    private int named;

    /** Takes the invalid records in the order of the input, and keeps the first {@link #NAMED}. */
    public void add(String place, String message) {
        if (named < NAMED) {
            named++;
            placesByMessage.computeIfAbsent(message, key -> new ArrayList<>()).add(place);
        }
    }

    /** As the other {@code add}, for a result that is invalid. */
    public void add(DisplayRow invalid) {
        add(String.valueOf(invalid.place()), String.valueOf(invalid.message()));
    }

    /** Gives {@code warn} a headline and the lines below it, unless the tally has no invalid record. */
    public void report(Tally tally, BiConsumer<String, List<String>> warn) {
        long count = tally.count(Status.INVALID);
        if (count == 0) {
            return;
        }
        String headline = Numbers.count(count, "invalid record");
        if (count > named) {
            headline += tally.reasons(Status.INVALID).stream()
                    .map(reason -> Numbers.whole(tally.count(reason)) + " " + reason.code())
                    .collect(Collectors.joining(", ", " (", ")"));
        }
        if (named > 0) {
            headline += count > named ? "; the first " + named + ":" : ":";
        }
        warn.accept(headline, details());
    }

    private List<String> details() {
        List<String> lines = new ArrayList<>();
        placesByMessage.forEach((message, places) -> {
            String first = places.get(0);
            lines.add(first + ": " + message);
            if (places.size() > 1) {
                String folder = first.substring(0, first.lastIndexOf('/') + 1);
                lines.add(places.stream()
                        .skip(1)
                        .map(place -> place.startsWith(folder) ? place.substring(folder.length()) : place)
                        .collect(Collectors.joining(", ", "  the same fault is at ", "")));
            }
        });
        return lines;
    }
}
