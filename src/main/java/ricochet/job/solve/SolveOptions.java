package ricochet.job.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import ricochet.job.options.Converters;
import ricochet.job.options.InputOptions;
import ricochet.read.record.KeptField;
import ricochet.read.record.ReadOptions;
import ricochet.support.Failure;

/** The options that {@code solve} shares with the data source. */
public final class SolveOptions {
    @Option(names = "--metrics", description = "Add the difficulty columns.")
    private boolean metrics;

    @Option(names = "--no-board", description = "Leave out the board column.")
    private boolean noBoard;

    @Option(names = "--max-invalid", paramLabel = "N|P%", description = "Exit with 3 if more records are invalid.")
    private @Nullable InvalidLimit maxInvalid;

    @Mixin
    private InputOptions input;

    @Option(
            names = "--keep-as",
            paramLabel = "'NAME TYPE, ...'",
            description = "Fields to copy into the results, with their types in Spark's DDL.")
    private List<String> keepAs = new ArrayList<>();

    @Option(names = "--rename", split = ",", paramLabel = "OLD=NEW", description = "Other names for kept fields.")
    private List<String> renames = new ArrayList<>();

    /** Teaches a command line the types of these options. */
    public static void registerTypes(CommandLine line) {
        Converters.register(line);
        Converters.add(line, InvalidLimit.class, InvalidLimit::parse);
    }

    /** Reads options that are named in camel case, or in any other; a usage failure if one is unknown or bad. */
    public static SolveSettings parse(Map<String, String> options) {
        SolveOptions parsed = new SolveOptions();
        CommandLine line = new CommandLine(parsed).setExpandAtFiles(false).setAllowOptionsAsOptionParameters(true);
        registerTypes(line);
        Map<String, String> flags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (OptionSpec option : line.getCommandSpec().options()) {
            String flag = option.longestName();
            Matcher dashes = Pattern.compile("-(.)").matcher(flag.substring(2));
            flags.put(dashes.replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT)), flag);
        }
        List<String> arguments = new ArrayList<>();
        options.forEach((name, value) -> {
            if (!flags.containsKey(name)) {
                throw Failure.usage(
                        "unknown option '" + name + "'; the options are " + String.join(", ", flags.keySet()));
            }
            arguments.add(flags.get(name) + "=" + value);
        });
        try {
            line.parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw Failure.usage(String.valueOf(e.getMessage()));
        }
        return parsed.settings();
    }

    public SolveSettings settings() {
        ReadOptions read = input.readOptions();
        List<KeptField> kept = KeptField.of(read.keep(), keepAs, renames);
        return new SolveSettings(input.game(), read, kept, !noBoard, metrics, maxInvalid);
    }
}
