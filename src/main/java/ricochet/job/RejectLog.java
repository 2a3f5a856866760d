package ricochet.job;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.output.FileSet;
import ricochet.schema.Reject;
import ricochet.source.Storage;

/** A staged file of one task's rejects, whose lines are counted from the start of their split. See {@link Rejects}. */
final class RejectLog {
    private static final String PREFIX = "reject-log/part";
    private static final int NO_ID = -1;

    private final FileSet files;
    private final List<Reject> first = new ArrayList<>();
    private @Nullable DataOutputStream out;
    private long count;
    private long inFirstSplit = -1;
    private long lastSplitLines;

    RejectLog(FileSet files) {
        this.files = files;
    }

    void add(Reject reject) throws IOException {
        if (out == null) {
            out = new DataOutputStream(files.create(FileSet.numbered(PREFIX, files.part())));
        }
        out.writeUTF(reject.sourceFile());
        out.writeLong(reject.sourceOffset());
        out.writeLong(reject.line());
        out.writeUTF(reject.reason().name());
        out.writeUTF(reject.message());
        // An id can be longer than writeUTF allows.
        byte[] id = reject.id() == null ? new byte[0] : reject.id().getBytes(StandardCharsets.UTF_8);
        out.writeInt(reject.id() == null ? NO_ID : id.length);
        out.write(id);
        if (count++ < Rejects.SHOWN) {
            first.add(new Reject(
                    reject.sourceFile(),
                    reject.sourceOffset(),
                    reject.line(),
                    null,
                    reject.reason(),
                    reject.message()));
        }
    }

    void endSplit(long lines) {
        inFirstSplit = inFirstSplit < 0 ? count : inFirstSplit;
        lastSplitLines = lines;
    }

    Rejects.Found found() {
        return new Rejects.Found(count, inFirstSplit, lastSplitLines, first);
    }

    static DataInputStream open(Path staging, int task, Configuration conf) throws IOException {
        Path path = new Path(staging, FileSet.numbered(PREFIX, task));
        return new DataInputStream(
                new BufferedInputStream(Storage.fileSystem(path, conf).open(path)));
    }

    static Reject read(DataInputStream in) throws IOException {
        String file = in.readUTF();
        long offset = in.readLong();
        long line = in.readLong();
        Reason reason = Reason.valueOf(in.readUTF());
        String message = in.readUTF();
        int idLength = in.readInt();
        String id = idLength == NO_ID ? null : new String(in.readNBytes(idLength), StandardCharsets.UTF_8);
        return new Reject(file, offset, line, id, reason, message);
    }
}
