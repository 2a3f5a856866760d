package ricochet.job.prompts;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.DefaultMustacheVisitor;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheException;
import com.github.mustachejava.MustacheVisitor;
import com.github.mustachejava.TemplateContext;
import com.github.mustachejava.reflect.MapObjectHandler;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import ricochet.render.Templates;
import ricochet.support.Failure;

/** A Mustache template that escapes nothing. It can read no file and call no method, so anyone's template is safe to run. */
final class PlainTemplate {
    private final Mustache compiled;

    /** A usage failure if the text is no Mustache, or uses anything but the given names. */
    PlainTemplate(String file, String text, List<String> names) {
        DefaultMustacheFactory factory = new DefaultMustacheFactory() {
            @Override
            public MustacheVisitor createMustacheVisitor() {
                return new CheckingVisitor(this, names);
            }
        };
        factory.setObjectHandler(new MapObjectHandler());
        try {
            compiled = factory.compile(new StringReader(text), file);
        } catch (MustacheException e) {
            throw Failure.usage("the template " + file + " is not valid Mustache: " + e.getMessage());
        } catch (StackOverflowError e) {
            throw Failure.usage("the template " + file + " nests its sections too deeply");
        }
    }

    /** A template from this package's resources. */
    static PlainTemplate resource(String name, List<String> names) {
        return new PlainTemplate(name, Templates.resource("/ricochet/job/prompts/" + name), names);
    }

    String render(Map<String, ?> values) {
        return compiled.execute(new StringWriter(), values).toString().strip();
    }

    private static final class CheckingVisitor extends DefaultMustacheVisitor {
        private final List<String> names;

        CheckingVisitor(DefaultMustacheFactory factory, List<String> names) {
            super(factory);
            this.names = names;
        }

        @Override
        public void value(TemplateContext at, String name, boolean escaped) {
            super.value(at, requireKnown(at, name), false);
        }

        @Override
        public void iterable(TemplateContext at, String name, Mustache body) {
            super.iterable(at, requireKnown(at, name), body);
        }

        @Override
        public void notIterable(TemplateContext at, String name, Mustache body) {
            super.notIterable(at, requireKnown(at, name), body);
        }

        @Override
        public void partial(TemplateContext at, String name, String indent) {
            throw partialRefusal(at, name);
        }

        @Override
        public void dynamicPartial(TemplateContext at, String name, String indent) {
            throw partialRefusal(at, name);
        }

        @Override
        public void extend(TemplateContext at, String name, Mustache body) {
            throw partialRefusal(at, name);
        }

        private String requireKnown(TemplateContext at, String name) {
            if (!name.equals(".") && !names.contains(name)) {
                throw refusal(at, "'" + name + "' is not known; expected one of " + String.join(", ", names));
            }
            return name;
        }

        private static Failure partialRefusal(TemplateContext at, String name) {
            return refusal(at, "it includes '" + name + "', but a template can't read other files");
        }

        private static Failure refusal(TemplateContext at, String cause) {
            return Failure.usage("the template " + at.file() + ", line " + at.line() + ": " + cause);
        }
    }
}
