package ricochet.job.options;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;
import ricochet.core.GoalRule;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.game.generate.Density;
import ricochet.game.generate.Range;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.job.generate.Export;
import ricochet.job.generate.ExportOrder;
import ricochet.job.generate.SplitShares;
import ricochet.job.prompts.Ask;
import ricochet.job.solve.InvalidLimit;
import ricochet.read.record.Format;
import ricochet.render.TableFormat;

/** Reads the values of options. A bad one is explained in the parser's own words, without Java's. */
public final class Converters {
    private Converters() {}

    public static void register(CommandLine line) {
        add(line, GoalRule.class, GoalRule::of);
        add(line, Symbols.class, Symbols::of);
        add(line, InvalidLimit.class, InvalidLimit::parse);
        add(line, Size.class, Size::parse);
        add(line, Density.class, Density::parse);
        add(line, SplitShares.class, SplitShares::parse);
        add(line, Range.class, text -> Range.parse(text, Request.MAX_MOVES));
        add(line, BigDecimal.class, Converters::decimal);
        add(line, Format.class, text -> oneOf(List.of(Format.values()), text));
        add(line, Export.class, text -> oneOf(List.of(Export.values()), text));
        add(line, ExportOrder.class, text -> oneOf(List.of(ExportOrder.values()), text));
        add(line, Ask.class, text -> oneOf(List.of(Ask.values()), text));
        add(line, Tier.class, text -> oneOf(List.of(Tier.values()), text));
        add(line, TableFormat.class, text -> oneOf(List.of(TableFormat.values()), text));
        List<Reason> unreachable = Arrays.stream(Reason.values())
                .filter(reason -> reason.status() == Status.UNREACHABLE)
                .toList();
        add(line, Reason.class, text -> oneOf(unreachable, text));
    }

    private static <T> void add(CommandLine line, Class<T> type, Function<String, T> parser) {
        line.registerConverter(type, text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        });
    }

    private static <E extends Enum<E>> E oneOf(List<E> values, String text) {
        List<String> names =
                values.stream().map(v -> v.name().toLowerCase(Locale.ROOT)).toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException("expected one of " + String.join(", ", names) + ", not '" + text + "'");
        }
        return values.get(index);
    }

    private static BigDecimal decimal(String text) {
        if (!text.matches("\\d*\\.?\\d+")) {
            throw new IllegalArgumentException("expected a share such as 0.2, not '" + text + "'");
        }
        return new BigDecimal(text);
    }
}
