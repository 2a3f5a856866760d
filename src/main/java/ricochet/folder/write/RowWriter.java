package ricochet.folder.write;

import java.io.IOException;

/** One task's file of a table. */
@FunctionalInterface
public interface RowWriter<T> {
    void write(T row) throws IOException;
}
