package ricochet.read.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import ricochet.read.format.Readers;
import ricochet.read.format.RecordReader;
import ricochet.read.record.ReadOptions;
import ricochet.support.storage.Storage;

/** A byte range of an input file. It is not a record because the Kryo in Spark can't serialize one. */
public final class Split implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String uri;
    private final long start;
    private final long end;

    Split(Path path, long start, long end) {
        this.uri = path.toUri().toString();
        this.start = start;
        this.end = end;
    }

    public static Split whole(Path path) {
        return new Split(path, 0, Long.MAX_VALUE);
    }

    /** The file's full, readable path. */
    public String file() {
        return Storage.display(path());
    }

    public long start() {
        return start;
    }

    public long end() {
        return end;
    }

    public boolean endsFile() {
        return end == Long.MAX_VALUE;
    }

    RecordReader open(Configuration conf, ReadOptions options) throws IOException {
        return Readers.open(file(), source(conf), start, end, options);
    }

    /** Opens the file for its Parquet footer. */
    public ParquetFileReader openParquet(Configuration conf) throws IOException {
        Path path = path();
        FileSystem storage = Storage.fileSystem(path, conf);
        long length = storage.getFileStatus(path).getLen();
        InputFile file = new InputFile() {
            @Override
            public long getLength() {
                return length;
            }

            @Override
            public SeekableInputStream newStream() throws IOException {
                return HadoopStreams.wrap(storage.open(path));
            }

            @Override
            public String toString() {
                return file();
            }
        };
        return ParquetFileReader.open(
                file, HadoopReadOptions.builder(conf, path).build());
    }

    /** The whole file's bytes. */
    public Readers.ByteSource source(Configuration conf) throws IOException {
        Path path = path();
        FileSystem storage = Storage.fileSystem(path, conf);
        return offset -> openAt(storage, path, offset);
    }

    private static InputStream openAt(FileSystem storage, Path path, long offset) throws IOException {
        FSDataInputStream in = storage.open(path);
        if (offset > 0) {
            in.seek(offset);
        }
        return in;
    }

    private Path path() {
        return new Path(URI.create(uri));
    }
}
