package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/** The values of {@code --id-field}, {@code --reply-field} and {@code --by}. Each is null if it was not given. */
public record ReplyFields(
        @Nullable String id,
        @Nullable String reply,
        @Nullable String by) implements Serializable {
    public ReplyFields {
        if ("".equals(id) || "".equals(reply) || "".equals(by)) {
            throw Failure.usage("--id-field, --reply-field and --by each need a name that is not empty");
        }
    }

    /** The fields that the user named. If the user named neither, those of the program that wrote the record. */
    ReplyFormat formatOf(JsonNode record) {
        return id == null && reply == null ? ReplyFormat.of(record) : named();
    }

    ReplyFormat named() {
        return new ReplyFormat(
                Objects.requireNonNullElse(id, ReplyFormat.PLAIN.id().text()),
                Objects.requireNonNullElse(reply, ReplyFormat.PLAIN.reply().text()));
    }
}
