package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import ricochet.read.record.ReadNotes;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;
import ricochet.support.spark.Feedback;

/** What a task notices while it reads replies. The driver merges the notes of all tasks, and then warns or refuses. */
final class ReplyNotes implements Serializable {
    private static final int MAX_GROUPS = 1000;
    private static final int MAX_EXAMPLES = 5;
    private static final int MAX_NAMES_LENGTH = 200;

    /** The names of those that make a sample unreadable are the values of the column {@code cause}. */
    enum Problem {
        INVALID_RECORD("invalid record", ", not graded"),
        NO_ID("sample", " with no id, not graded"),
        FAILED_REQUEST("failed request", ", graded as unreadable"),
        CUT_OFF("sample", " cut off at the token limit, graded as unreadable"),
        NO_ANSWER("sample", " with no text, graded as unreadable"),
        NO_GROUP("sample", " with no value for --by, in the group " + SampleReader.NO_GROUP);

        private final String noun;
        private final String consequence;

        Problem(String noun, String consequence) {
            this.noun = noun;
            this.consequence = consequence;
        }
    }

    private record Example(Origin origin, String detail) implements Serializable {}

    private final Map<Problem, Long> counts = new EnumMap<>(Problem.class);
    private final Map<Problem, List<Example>> examples = new EnumMap<>(Problem.class);
    private final ReadNotes reading;
    private final Set<String> groups = new HashSet<>();
    private String firstFieldNames = "";
    private long samples;
    private boolean sawReplyField;

    ReplyNotes(ReadNotes reading) {
        this.reading = reading;
    }

    /** The names of an object's fields, for a message. */
    static String fieldNames(JsonNode object) {
        return Text.brief(StringUtils.join(object.fieldNames(), ", "), MAX_NAMES_LENGTH);
    }

    void sawSample(JsonNode record, String group, boolean hasReplyField) {
        if (samples++ == 0) {
            firstFieldNames = fieldNames(record);
        }
        sawReplyField |= hasReplyField;
        addGroup(group);
    }

    void sawProblem(Problem problem, Origin origin, Supplier<String> detail) {
        if (counts.merge(problem, 1L, Long::sum) <= MAX_EXAMPLES) {
            examplesOf(problem).add(new Example(origin, detail.get()));
        }
    }

    /** Adds the notes of a later task to these, and returns these. */
    ReplyNotes add(ReplyNotes later) {
        later.counts.forEach((problem, count) -> counts.merge(problem, count, Long::sum));
        later.examples.forEach((problem, more) -> examplesOf(problem).addAll(more));
        reading.merge(later.reading);
        later.groups.forEach(this::addGroup);
        firstFieldNames = samples == 0 ? later.firstFieldNames : firstFieldNames;
        samples += later.samples;
        sawReplyField |= later.sawReplyField;
        return this;
    }

    long count(Problem problem) {
        return counts.getOrDefault(problem, 0L);
    }

    /** Warns of each problem, with its first places. A failure if there is no record, or no record has some field. */
    void report(ReplyFields fields, Feedback feedback) {
        reading.fileWarnings().forEach(feedback::warn);
        warn(Problem.INVALID_RECORD, feedback);
        if (samples == 0) {
            throw Failure.fellShort("the replies hold no valid record");
        } else if (count(Problem.NO_ID) == samples) {
            throw missingField(fields.named().id().text(), "--id-field");
        } else if (!sawReplyField && count(Problem.FAILED_REQUEST) + count(Problem.CUT_OFF) < samples) {
            throw missingField(fields.named().reply().text(), "--reply-field");
        } else if (count(Problem.NO_GROUP) == samples) {
            throw missingField(String.valueOf(fields.by()), "--by");
        }
        for (Problem problem : EnumSet.complementOf(EnumSet.of(Problem.INVALID_RECORD))) {
            warn(problem, feedback);
        }
    }

    private Failure missingField(String name, String option) {
        return Failure.usage("no record of the replies has a value for '" + name + "'; the first has the fields "
                + firstFieldNames + "; name the right one with " + option);
    }

    private void warn(Problem problem, Feedback feedback) {
        long count = count(problem);
        if (count > 0) {
            UnaryOperator<Origin> numbering = reading.numbering();
            List<String> places = examplesOf(problem).stream()
                    .limit(MAX_EXAMPLES)
                    .map(example -> numbering.apply(example.origin()) + ": " + example.detail())
                    .toList();
            String first = count > MAX_EXAMPLES ? "; the first " + MAX_EXAMPLES + ":" : ":";
            feedback.warn(Numbers.count(count, problem.noun) + problem.consequence + first, places);
        }
    }

    private List<Example> examplesOf(Problem problem) {
        return examples.computeIfAbsent(problem, unused -> new ArrayList<>());
    }

    private void addGroup(String group) {
        if (groups.add(group) && groups.size() > MAX_GROUPS) {
            throw Failure.usage("--by gives more than " + Numbers.whole(MAX_GROUPS)
                    + " groups; name a field with fewer values, such as the model's name");
        }
    }
}
