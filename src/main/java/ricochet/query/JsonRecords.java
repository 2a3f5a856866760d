package ricochet.query;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CharacterFilterReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.error.Failure;
import ricochet.source.Split;

/** Cuts JSON files into their records. Spark's own reader silently drops whatever follows the first on a line. */
final class JsonRecords {
    private static final ObjectReader JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build()
            .readerFor(JsonNode.class);

    private final String file;
    private final MappingIterator<JsonNode> values;

    private JsonRecords(String file, Reader text) throws IOException {
        this.file = file;
        this.values = JSON.readValues(text);
    }

    /** One string for each object, whether the files have them on lines, pretty-printed or in an array. */
    static Dataset<String> of(SparkSession session, List<Path> files) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(session.sparkContext());
        SerializableConfiguration conf = new SerializableConfiguration(context.hadoopConfiguration());
        List<Split> splits = files.stream().map(Split::whole).toList();
        return session.createDataset(
                context.parallelize(splits)
                        .flatMap(split -> read(split, conf.value()))
                        .rdd(),
                Encoders.STRING());
    }

    private static Iterator<String> read(Split split, Configuration conf) {
        try {
            InputStream in = split.openText(conf);
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> IOUtils.closeQuietly(in));
            Reader strict = new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder());
            JsonRecords records = new JsonRecords(split.file(), new CharacterFilterReader(strict, '\uFEFF'));
            return Stream.generate(records::next).takeWhile(Objects::nonNull).iterator();
        } catch (IOException e) {
            throw unreadable(split.file(), e);
        }
    }

    private @Nullable String next() {
        try {
            if (!values.hasNextValue()) {
                return null;
            }
            JsonLocation start = values.getParser().currentTokenLocation();
            JsonNode record = values.nextValue();
            if (!record.isObject()) {
                throw Failure.usage(file + ":" + start.getLineNr() + ": expected an object for each row");
            }
            return record.toString();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static Failure unreadable(String file, IOException cause) {
        if (cause instanceof JsonProcessingException json && json.getLocation() != null) {
            return Failure.usage(file + ":" + json.getLocation().getLineNr() + ": " + json.getOriginalMessage());
        }
        boolean undecodable = cause instanceof CharacterCodingException;
        return Failure.usage(file + ": " + (undecodable ? "it is not UTF-8" : Failure.explain(cause)));
    }
}
