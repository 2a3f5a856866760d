package ricochet.result;

import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;
import static ricochet.result.Column.ofText;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;

/** A row of {@code rejects}: an invalid record and its place. */
public record Reject(Origin origin, @Nullable String id, Reason reason, String message) implements Serializable {
    public static final List<Column<Reject>> COLUMNS = List.of(
            ofLabel("source_file", "the input file", r -> r.origin.file()),
            ofLong("source_offset", "the byte where the record starts", r -> r.origin.offsetOrNull()),
            ofLong("line", "the line where the record starts, from 1", r -> r.origin.lineOrNull()),
            ofText("id", "the record's id, if it could be read", Reject::id),
            ofLabel("reason", "the kind of fault", r -> r.reason.code()),
            ofText("message", "what is wrong, where, and what was expected", Reject::message));
}
