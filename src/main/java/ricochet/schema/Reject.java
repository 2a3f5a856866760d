package ricochet.schema;

import static ricochet.schema.Column.ofLabel;
import static ricochet.schema.Column.ofLong;
import static ricochet.schema.Column.ofText;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;

/** A row of {@code rejects}: an invalid record and its place. */
public record Reject(
        String sourceFile,
        long sourceOffset,
        long line,
        @Nullable String id,
        Reason reason,
        String message) implements Serializable {

    public static final List<Column<Reject>> COLUMNS = List.of(
            ofLabel("source_file", "the input file", Reject::sourceFile),
            ofLong("source_offset", "the byte where the record starts", Reject::sourceOffset),
            ofLong("line", "the line where the record starts, from 1", Reject::line),
            ofText("id", "the record's id, if it could be read", Reject::id),
            ofLabel("reason", "the kind of fault", r -> r.reason().code()),
            ofText("message", "what is wrong, where, and what was expected", Reject::message));

    public Reject after(long lines) {
        return new Reject(sourceFile, sourceOffset, lines + line, id, reason, message);
    }
}
