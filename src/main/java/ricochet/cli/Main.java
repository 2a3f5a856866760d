package ricochet.cli;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import ricochet.folder.Manifest;
import ricochet.support.Failure;
import ricochet.support.Text;

/** The jar's entry point. */
@Command(
        name = "ricochet",
        description = "Solves, measures and generates sliding-robot boards on Apache Spark.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 100,
        subcommands = {
            SolveCommand.class,
            GenerateCommand.class,
            CurateCommand.class,
            CensusCommand.class,
            QueryCommand.class,
            ReportCommand.class,
            ShowCommand.class,
            PlayCommand.class,
            PromptsCommand.class,
            GradeCommand.class
        },
        footerHeading =
                "%nSpark options go before the command: ./run.sh --master 'local[2]' --driver-memory 4g solve ...%n"
                        + "Exit codes: 0 done, 1 the job failed, 2 usage, 3 the data fell short.%n%nExamples:%n",
        footer = {
            "  ./run.sh solve data/sample.jsonl --output out/solved",
            "  ./run.sh generate --count 1000 --moves 1-20 --output out/dataset",
            "  ./run.sh solve --help"
        })
public final class Main {
    private final Terminal terminal;
    private final List<String> arguments;
    private @Nullable Failure failure;

    private Main(Terminal terminal, String... arguments) {
        this.terminal = terminal;
        this.arguments = List.of(arguments);
    }

    /** In a JVM that has a SparkContext already, as in a notebook, a failure is thrown and the JVM lives on. */
    public static void main(String[] args) {
        boolean guest = OwnSpark.isAnotherRunning();
        Main main = new Main(guest ? Terminal.hosted() : Terminal.system(), args);
        int exitCode = main.execute();
        // YARN shows what the driver threw, and takes even an exit with 0 for a failure.
        if (main.failure != null && (guest || OwnSpark.isYarnDriver())) {
            throw main.failure;
        }
        if (exitCode != 0 && !guest) {
            System.exit(exitCode);
        }
    }

    static int run(Terminal terminal, String... args) {
        return new Main(terminal, args).execute();
    }

    private int execute() {
        CommandLine line = new CommandLine(this)
                .setOut(new PrintWriter(terminal.out()))
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.usesColor() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> misused(e));
        OptionTypes.register(line);
        return line.execute(arguments.toArray(String[]::new));
    }

    /** Reports a failure, and gives its exit code. */
    int fail(Failure cause, Object command) {
        failure = cause;
        terminal.error(String.valueOf(cause.getMessage()));
        if (command instanceof BaseCommand known) {
            known.failed(cause, terminal, arguments);
        }
        return cause.exitCode();
    }

    Terminal terminal() {
        return terminal;
    }

    private int misused(ParameterException e) {
        fail(Failure.usage(String.valueOf(e.getMessage())), e.getCommandLine().getCommand());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            String likeliest = Text.printable(unmatched.getSuggestions().get(0));
            terminal.err().println("Did you mean " + likeliest + "?");
        }
        terminal.err().println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Failure.USAGE;
    }

    /** Answers {@code --version}. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ricochet " + Manifest.currentVersion()};
        }
    }
}
