package ricochet.job.grade;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.job.grade.ReplyNotes.Problem;
import ricochet.read.record.InputRecord;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.storage.PartitionFolders;

/** Finds the samples in one task's records of replies, and takes note of what is amiss. */
record SampleReader(ReplyFields fields, ReplyNotes notes) {
    /** The group of every sample without {@code --by}, and with it of those that lack the field. */
    static final String NO_GROUP = "(none)";

    /** An id such as 1.10 keeps its digits. */
    private static final ObjectReader JSON = Json.MAPPER
            .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .with(JsonNodeFactory.withExactBigDecimals(true));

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
            Problem cause) {}

    List<Sample> read(InputRecord record) {
        WrittenBoard.Invalid fault = record.fault();
        if (fault == null && record.tree(JSON) instanceof ObjectNode object) {
            return samples(object, record.origin());
        }
        String text = RecordMessages.quote(String.valueOf(record.text()));
        String message = fault == null ? "expected an object, not " + text : fault.message();
        notes.sawProblem(Problem.INVALID_RECORD, record.origin(), () -> message);
        return List.of();
    }

    private List<Sample> samples(JsonNode record, Origin origin) {
        String file = String.valueOf(origin.file());
        ReplyFormat format = fields.formatOf(record);
        List<FieldPath.Place> replies = format.reply().select(record);
        List<@Nullable String> ids = valueForEachReply(format.id(), record, replies.size(), file);
        String by = fields.by();
        List<@Nullable String> groups = by == null || by.equals("file")
                ? Collections.nCopies(replies.size(), by == null ? NO_GROUP : file)
                : valueForEachReply(new FieldPath(by), record, replies.size(), file);
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < replies.size(); i++) {
            String id = ids.get(i);
            String group = groups.get(i);
            JsonNode reply = replies.get(i).value();
            boolean cutOff = ReplyFormat.isCutOff(replies.get(i));
            for (String text : texts(reply, id, file)) {
                boolean failed = text == null && ReplyFormat.reportsFailure(record);
                Problem cause = cutOff ? Problem.CUT_OFF : failed ? Problem.FAILED_REQUEST : Problem.NO_ANSWER;
                Sample sample = new Sample(id, group == null ? NO_GROUP : group, file, cutOff ? null : text, cause);
                notes.sawSample(record, sample.group(), !reply.isMissingNode());
                noteProblems(record, origin, sample, group != null);
                samples.add(sample);
            }
        }
        return samples;
    }

    private void noteProblems(JsonNode record, Origin origin, Sample sample, boolean hasGroup) {
        if (sample.id() == null) {
            notes.sawProblem(Problem.NO_ID, origin, () -> "it has the fields " + ReplyNotes.fieldNames(record));
        } else if (sample.text() == null) {
            notes.sawProblem(sample.cause(), origin, () -> quote(sample.id()));
        }
        if (!hasGroup) {
            notes.sawProblem(Problem.NO_GROUP, origin, () -> quote(sample.id()));
        }
    }

    /**
     * One value serves all the replies of a record. A path with {@code [*]} may instead give a value for each.
     * A {@code NAME=value} folder above the file stands in for a missing field.
     */
    private List<@Nullable String> valueForEachReply(FieldPath field, JsonNode record, int replies, String file) {
        List<@Nullable String> values = new ArrayList<>();
        for (FieldPath.Place place : field.select(record)) {
            JsonNode value = place.value();
            boolean found = value.isValueNode() && !value.isNull();
            values.add(
                    found ? value.asText() : PartitionFolders.valuesAbove(file).get(field.text()));
        }
        if (values.size() > 1 && values.size() != replies) {
            throw Failure.usage("a record of " + file + " has " + values.size() + " values for '" + field + "', but "
                    + replies + " for its reply; give --reply-field the same [*]");
        }
        return values.size() == 1 ? Collections.nCopies(replies, values.get(0)) : values;
    }

    private static List<@Nullable String> texts(JsonNode reply, @Nullable String id, String file) {
        try {
            return ReplyTexts.samples(reply);
        } catch (Failure noText) {
            throw noText.about("the reply for " + quote(id) + " in " + file);
        }
    }

    private static String quote(@Nullable String id) {
        return id == null ? "no id" : "id " + Text.brief(id);
    }
}
