package ricochet.folder.write;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.result.InvalidWarning;
import ricochet.result.Origin;
import ricochet.result.Reject;
import ricochet.result.ResultRow;
import ricochet.support.Text;

/** A staged file of one task's rejects, whose lines are counted from the start of their split. See {@link Rejects}. */
final class RejectLog {
    static final String FOLDER = "reject-log";

    private final FileSet files;
    private final List<Reject> first = new ArrayList<>();
    private @Nullable DataOutputStream out;

    RejectLog(FileSet files) {
        this.files = files;
    }

    void add(ResultRow invalid) throws IOException {
        if (out == null) {
            out = new DataOutputStream(files.create(files.numbered(FOLDER + "/part")));
        }
        Origin origin = invalid.origin();
        String message = Objects.requireNonNull(invalid.message());
        Reason reason = Objects.requireNonNull(invalid.reason());
        out.writeByte(reason.ordinal());
        WritableUtils.writeString(out, origin.file());
        out.writeLong(origin.offset());
        out.writeLong(origin.line());
        out.writeLong(origin.splitStart());
        WritableUtils.writeString(out, invalid.id());
        WritableUtils.writeString(out, message);
        if (first.size() < InvalidWarning.NAMED) {
            first.add(new Reject(origin, invalid.id() == null ? null : Text.brief(invalid.id()), reason, message));
        }
    }

    /** The first few, with their ids cut short. */
    List<Reject> first() {
        return first;
    }

    /** The next reject of a log, or null after the last. */
    static @Nullable Reject read(DataInputStream in) throws IOException {
        int reason = in.read();
        if (reason < 0) {
            return null;
        }
        Origin origin = new Origin(WritableUtils.readString(in), in.readLong(), in.readLong(), in.readLong());
        return new Reject(origin, WritableUtils.readString(in), Reason.values()[reason], WritableUtils.readString(in));
    }
}
