package ricochet.job.options;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;
import ricochet.read.decode.Encoding;
import ricochet.read.record.Format;
import ricochet.support.Text;

/** Reads the values of options. A bad one is explained in the parser's own words, without Java's. */
public final class Converters {
    private Converters() {}

    /** Teaches a command line the types of {@link GameOptions} and {@link InputOptions}. */
    public static void register(CommandLine line) {
        add(line, GoalRule.class, GoalRule::of);
        add(line, Symbols.class, Symbols::of);
        add(line, Encoding.class, Encoding::new);
        addEnum(line, Format.class);
    }

    /** Reads the name of a constant in any letter case. */
    public static <E extends Enum<E>> void addEnum(CommandLine line, Class<E> type) {
        add(line, type, text -> oneOf(List.of(type.getEnumConstants()), text));
    }

    /** The parser throws an IllegalArgumentException for a bad value. */
    public static <T> void add(CommandLine line, Class<T> type, Function<String, T> parser) {
        line.registerConverter(type, text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        });
    }

    public static <E extends Enum<E>> E oneOf(List<E> values, String text) {
        List<String> names = values.stream().map(Text::code).toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException("expected one of " + String.join(", ", names) + ", not '" + text + "'");
        }
        return values.get(index);
    }
}
