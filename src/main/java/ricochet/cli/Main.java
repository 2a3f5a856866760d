package ricochet.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import ricochet.error.Failure;
import ricochet.output.Manifest;
import ricochet.render.Text;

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
            QueryCommand.class,
            ReportCommand.class,
            ShowCommand.class
        },
        footer = {
            "",
            "Spark options go before the command: ./run.sh --master 'local[2]' --driver-memory 4g solve ...",
            "Exit codes: 0 done, 1 the job failed, 2 usage, 3 the data fell short."
        })
public final class Main {
    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        int exitCode = run(Terminal.system(), args);
        // In cluster mode, YARN takes even an exit with 0 for a failure.
        if (exitCode != 0) {
            System.exit(exitCode);
        }
    }

    static int run(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new Main(terminal))
                .setOut(new PrintWriter(terminal.out()))
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.usesColor() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> misused(terminal, e));
        Converters.register(line);
        return line.execute(args);
    }

    Terminal terminal() {
        return terminal;
    }

    private static int misused(Terminal terminal, ParameterException e) {
        terminal.error(e.getMessage() == null ? "bad arguments" : e.getMessage());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            terminal.err()
                    .println("Did you mean "
                            + Text.printable(unmatched.getSuggestions().get(0)) + "?");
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
