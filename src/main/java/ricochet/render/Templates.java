package ricochet.render;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Mustache templates, beside this class unless their path starts with a slash. {@code {{name}}} is escaped for HTML; {@code {{{name}}}} is not. */
public final class Templates {
    private Templates() {}

    public static String render(String template, Map<String, ?> values) {
        StringWriter out = new StringWriter();
        new DefaultMustacheFactory()
                .compile(new StringReader(resource(template)), template)
                .execute(out, values);
        return out.toString();
    }

    public static String resource(String name) {
        URL url = Objects.requireNonNull(Templates.class.getResource(name), name);
        return Uncheck.get(() -> IOUtils.toString(url, StandardCharsets.UTF_8));
    }
}
