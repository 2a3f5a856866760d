package ricochet.support.spark;

import java.io.Serializable;
import java.util.HashMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's settings on their way to a task. Spark's {@code SerializableConfiguration} starts a gzip stream for each of
 * a thousand settings, every time that it is written or read, which a backfill of small days would pay for each day.
 */
public final class ShippedConfiguration implements Serializable {
    private final HashMap<String, String> settings = new HashMap<>();
    private transient @Nullable Configuration value;

    public ShippedConfiguration(Configuration conf) {
        conf.forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
        this.value = conf;
    }

    public Configuration value() {
        if (value == null) {
            value = new Configuration(/* loadDefaults= */ false);
            settings.forEach(value::set);
        }
        return value;
    }
}
