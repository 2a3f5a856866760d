package ricochet.job.grade;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.job.grade.ReplyNotes.Problem;
import ricochet.read.record.InputRecord;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.Records;
import ricochet.read.record.WrittenBoard;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.storage.PartitionFolders;

/** Reads one task's records of replies, and gives their samples in order. */
final class SampleReader implements Iterator<SampleReader.Sample> {
    /** The group of every sample without {@code --by}, and with it of those that lack the field. */
    static final String NO_GROUP = "(none)";

    private static final int MAX_QUOTED_ID = 60;

    /** An id such as 1.10 keeps its digits. */
    private static final ObjectReader JSON = Json.MAPPER
            .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .with(JsonNodeFactory.withExactBigDecimals(true));

    /** What the column {@code cause} says of a sample that is unreadable. */
    enum Cause {
        FAILED_REQUEST,
        CUT_OFF,
        NO_ANSWER
    }

    /**
     * One attempt of a model at one board.
     *
     * @param text null if the model gave none, or did not finish it
     * @param cause holds only if the sample turns out to be unreadable
     */
    record Sample(
            @Nullable String id,
            String group,
            String file,
            @Nullable String text,
            Cause cause) {}

    private final Records records;
    private final ReplyFields fields;
    private final Consumer<ReplyNotes> whenFinished;
    private final ReplyNotes notes = new ReplyNotes();
    private final Queue<Sample> waiting = new ArrayDeque<>();
    private boolean finished;

    SampleReader(Records records, ReplyFields fields, Consumer<ReplyNotes> whenFinished) {
        this.records = records;
        this.fields = fields;
        this.whenFinished = whenFinished;
    }

    @Override
    public boolean hasNext() {
        while (waiting.isEmpty() && !finished) {
            InputRecord record = records.next();
            if (record == null) {
                finished = true;
                notes.finishedReading(records.notes());
                whenFinished.accept(notes);
            } else {
                read(record);
            }
        }
        return !waiting.isEmpty();
    }

    @Override
    public Sample next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return waiting.remove();
    }

    private void read(InputRecord record) {
        WrittenBoard.Invalid fault = record.fault();
        if (fault != null) {
            notes.sawProblem(Problem.INVALID_RECORD, records.origin(), fault::message);
        } else if (record.tree(JSON) instanceof ObjectNode object) {
            addSamples(object);
        } else {
            notes.sawProblem(
                    Problem.INVALID_RECORD,
                    records.origin(),
                    () -> "expected an object, not " + RecordMessages.quote(String.valueOf(record.text())));
        }
    }

    private void addSamples(JsonNode record) {
        ReplyFormat format = fields.formatOf(record);
        List<FieldPath.Place> replies = format.reply().select(record);
        List<@Nullable String> ids = valueForEachReply(format.id(), record, replies.size());
        List<@Nullable String> groups = groupOfEachReply(record, replies.size());
        for (int i = 0; i < replies.size(); i++) {
            String id = ids.get(i);
            String group = groups.get(i);
            JsonNode reply = replies.get(i).value();
            boolean cutOff = ReplyFormat.isCutOff(replies.get(i));
            for (String text : texts(reply, id)) {
                boolean failed = text == null && ReplyFormat.reportsFailure(record);
                Cause cause = cutOff ? Cause.CUT_OFF : failed ? Cause.FAILED_REQUEST : Cause.NO_ANSWER;
                Sample sample = new Sample(id, group == null ? NO_GROUP : group, file(), cutOff ? null : text, cause);
                notes.sawSample(record, sample.group(), !reply.isMissingNode());
                noteProblems(record, sample, group != null);
                waiting.add(sample);
            }
        }
    }

    private void noteProblems(JsonNode record, Sample sample, boolean hasGroup) {
        if (sample.id() == null) {
            notes.sawProblem(
                    Problem.NO_ID, records.origin(), () -> "it has the fields " + ReplyNotes.fieldNames(record));
        } else if (sample.text() == null) {
            Problem problem = switch (sample.cause()) {
                case FAILED_REQUEST -> Problem.FAILED_REQUEST;
                case CUT_OFF -> Problem.CUT_OFF;
                case NO_ANSWER -> Problem.NO_TEXT;
            };
            notes.sawProblem(problem, records.origin(), () -> quote(sample.id()));
        }
        if (!hasGroup) {
            notes.sawProblem(Problem.NO_GROUP, records.origin(), () -> quote(sample.id()));
        }
    }

    private List<@Nullable String> groupOfEachReply(JsonNode record, int replies) {
        String by = fields.by();
        return by == null || fields.groupsByFile()
                ? Collections.nCopies(replies, by == null ? NO_GROUP : file())
                : valueForEachReply(new FieldPath(by), record, replies);
    }

    /** One value serves all the replies of a record. A path with {@code [*]} may instead give a value for each. */
    private List<@Nullable String> valueForEachReply(FieldPath field, JsonNode record, int replies) {
        List<@Nullable String> values = new ArrayList<>();
        for (FieldPath.Place place : field.select(record)) {
            JsonNode value = place.value();
            values.add(value.isValueNode() && !value.isNull() ? value.asText() : valueOfFolder(field));
        }
        if (values.size() > 1 && values.size() != replies) {
            throw Failure.usage("a record of " + file() + " has " + values.size() + " values for '" + field + "', but "
                    + replies + " for its reply; give --reply-field the same [*]");
        }
        return values.size() == 1 ? Collections.nCopies(replies, values.get(0)) : values;
    }

    /** The value of a {@code NAME=value} folder above the record's file. */
    private @Nullable String valueOfFolder(FieldPath field) {
        return PartitionFolders.valuesAbove(file()).get(field.text());
    }

    private List<@Nullable String> texts(JsonNode reply, @Nullable String id) {
        try {
            return ReplyTexts.samples(reply);
        } catch (ReplyTexts.UnknownObjectException unknown) {
            throw Failure.usage("the reply for " + quote(id) + " in " + file() + " is no text and no message, but an"
                    + " object with the fields " + unknown.getMessage() + "; name the field that holds the text with"
                    + " --reply-field, as in a.b, a[0].b or a[*].b");
        }
    }

    private String file() {
        return String.valueOf(records.origin().file());
    }

    private static String quote(@Nullable String id) {
        return id == null ? "no id" : "id " + Text.brief(id, MAX_QUOTED_ID);
    }
}
