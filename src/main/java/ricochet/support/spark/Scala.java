package ricochet.support.spark;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import ricochet.support.Failure;
import scala.PartialFunction;
import scala.Tuple2;
import scala.collection.JavaConverters;
import scala.collection.immutable.Map$;
import scala.reflect.ClassTag;
import scala.runtime.AbstractPartialFunction;

/** The few calls that have no Java form. Scala's immutable List and Map, unlike its Seq, are the same in 2.12 and 2.13. */
@SuppressWarnings("deprecation") // Scala 2.12 lacks what replaces JavaConverters.
public final class Scala {
    private Scala() {}

    /** A partition for each item, with its preferred hosts. The method takes a Seq, so it is found by its name. */
    @SuppressWarnings("unchecked")
    static JavaRDD<byte[]> makeRdd(JavaSparkContext context, List<byte[]> items, List<List<String>> hosts) {
        ClassTag<byte[]> tag = ClassTag.apply(byte[].class);
        Object located = list(IntStream.range(0, items.size())
                .mapToObj(i -> new Tuple2<>(items.get(i), list(hosts.get(i))))
                .toList());
        try {
            return new JavaRDD<>((RDD<byte[]>) MethodUtils.invokeMethod(context.sc(), "makeRDD", located, tag), tag);
        } catch (ReflectiveOperationException e) {
            throw Failure.failed("can't hand the tasks to Spark", e);
        }
    }

    /** A rule for the {@code transform} methods of Spark's plans that looks at each node, and changes none. */
    public static <T> PartialFunction<T, T> visitor(Consumer<? super T> look) {
        return new AbstractPartialFunction<>() {
            @Override
            public boolean isDefinedAt(T node) {
                return true;
            }

            @Override
            public T apply(T node) {
                look.accept(node);
                return node;
            }
        };
    }

    public static scala.collection.immutable.Map<String, String> noOptions() {
        return Map$.MODULE$.empty();
    }

    private static Object list(List<?> items) {
        return JavaConverters.asScalaBuffer(items).toList();
    }

    public static Map<String, String> toJava(scala.collection.immutable.Map<String, String> options) {
        return JavaConverters.mapAsJavaMap(options);
    }
}
