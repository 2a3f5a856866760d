package ricochet.support.spark;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import ricochet.support.Failure;

/** Our objects as bytes, which travel under any of Spark's serializers, with no class to register. */
public final class JavaSerialization {
    /** The bytes may come from a file in the output folder, so they may name only our classes and the JDK's. */
    private static final ObjectInputFilter OURS = ObjectInputFilter.Config.createFilter("ricochet.**;java.base/*;!*");

    private JavaSerialization() {}

    public static byte[] pack(Serializable value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SerializationUtils.serialize(value, new BufferedOutputStream(Uncheck.get(() -> new GZIPOutputStream(bytes))));
        return bytes.toByteArray();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T extends Serializable> T unpack(byte[] packed) {
        try (ObjectInputStream in =
                new ObjectInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(packed))))) {
            in.setObjectInputFilter(OURS);
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw Failure.failed("can't read what a task has sent", e);
        }
    }

    /** A task for each item, which Spark tries to run on one of the item's hosts. */
    public static <T extends Serializable> JavaRDD<T> tasks(
            JavaSparkContext context, List<T> items, Function<T, List<String>> hosts) {
        List<byte[]> packed = items.stream().map(JavaSerialization::pack).toList();
        List<List<String>> preferred = items.stream().map(hosts).toList();
        return Scala.makeRdd(context, packed, preferred).map(JavaSerialization::<T>unpack);
    }

    /** A task for each batch of {@code size} items. */
    public static <T extends Serializable> JavaRDD<List<T>> batches(JavaSparkContext context, List<T> items, int size) {
        List<ArrayList<T>> batches = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            batches.add(new ArrayList<>(items.subList(from, Math.min(items.size(), from + size))));
        }
        return tasks(context, batches, batch -> List.of()).map(batch -> batch);
    }

    /** So many tasks, each with its number. */
    public static JavaRDD<Integer> numberedTasks(JavaSparkContext context, int count) {
        return tasks(context, IntStream.range(0, count).boxed().toList(), task -> List.of());
    }

    /** Runs a job that gives a result for each item, and brings the results to the driver in order. */
    public static <T, R extends Serializable> Stream<R> collect(
            JavaRDD<T> items, org.apache.spark.api.java.function.Function<T, R> work) {
        return items.map(item -> pack(work.call(item))).collect().stream().map(JavaSerialization::<R>unpack);
    }
}
