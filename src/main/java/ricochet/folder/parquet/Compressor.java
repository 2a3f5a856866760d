package ricochet.folder.parquet;

import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import ricochet.result.Column;
import ricochet.support.Failure;

/** Compresses pages with the codec that the user set for Spark, or else with zstd at level 1. */
public final class Compressor implements AutoCloseable {
    /** Spark's setting, which is looked for under the same name in the Hadoop configuration. */
    public static final String CODEC_SETTING = "spark.sql.parquet.compression.codec";

    private static final String ENCRYPTION_SETTING = "parquet.crypto.factory.class";
    private static final String LEVEL_SETTING = "parquet.compression.codec.zstd.level";

    private final CompressionCodecName codec;
    private final CompressionCodecFactory factory;
    private final BoardZstd boards = new BoardZstd();

    /**
     * Whether the user set a zstd level. The library then compresses the boards too, since {@link BoardZstd} has no
     * levels.
     */
    private final boolean levelChosen;

    Compressor(Configuration shared) {
        Configuration conf = new Configuration(shared);
        this.levelChosen = conf.get(LEVEL_SETTING) != null;
        conf.setIfUnset(LEVEL_SETTING, "1");
        this.codec = codec(conf);
        this.factory = new CodecFactory(conf, 64 << 10);
    }

    /** Refuses settings that the output could not honour: an unknown codec, or encryption. */
    public static void requireSupported(Configuration conf) {
        codec(conf);
        if (!conf.getTrimmed(ENCRYPTION_SETTING, "").isEmpty()) {
            throw Failure.usage(
                    ENCRYPTION_SETTING + " is set, but an output folder can't be encrypted; unset it, or take"
                            + " the results from spark.read.format(\"ricochet\") and write them with Spark");
        }
    }

    /** The codec that will be used; a usage failure if the setting names none. */
    public static CompressionCodecName codec(Configuration conf) {
        String name = conf.get(CODEC_SETTING, "zstd");
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "none", "uncompressed" -> CompressionCodecName.UNCOMPRESSED;
            case "snappy" -> CompressionCodecName.SNAPPY;
            case "gzip" -> CompressionCodecName.GZIP;
            case "lz4_raw", "lz4raw" -> CompressionCodecName.LZ4_RAW;
            case "zstd" -> CompressionCodecName.ZSTD;
            default ->
                throw Failure.usage(CODEC_SETTING + " must be zstd, snappy, gzip, lz4_raw or none, not '" + name + "'");
        };
    }

    CompressionCodecName codec() {
        return codec;
    }

    byte[] compress(ByteBuilder page, Column.Contents contents) throws IOException {
        if (contents == Column.Contents.BOARDS && codec == CompressionCodecName.ZSTD && !levelChosen) {
            return boards.compress(page.array(), page.size());
        }
        BytesInput bytes = BytesInput.from(page.array(), 0, page.size());
        return factory.getCompressor(codec).compress(bytes).toByteArray();
    }

    @Override
    public void close() {
        factory.release();
    }
}
