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
            ofLabel("source_file", r -> r.origin.file()),
            ofLong("source_offset", r -> Origin.orNull(r.origin.offset())),
            ofLong("line", r -> Origin.orNull(r.origin.line())),
            ofText("id", Reject::id),
            ofLabel("reason", r -> r.reason.code()),
            ofText("message", Reject::message));
}
