package ricochet.cli;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.spark.Feedback;

/** Standard output for results and standard error for the rest, both in UTF-8 whatever the locale. */
final class Terminal implements Feedback {
    private static final int BAR = 30;
    private static final Duration QUIET_START = Duration.ofSeconds(4);
    private static final Duration LINE_PERIOD = Duration.ofSeconds(5);

    /** Which of the two streams a person is watching, and whether they want colour. */
    record Screens(boolean out, boolean err, boolean noColor) {}

    private final Writer out;
    private final PrintWriter err;
    private final Screens screens;
    private final LongSupplier nanoTime;
    private final long started;

    /** When progress is next shown, counted from {@code started}. It is null until the first step has begun. */
    private @Nullable Duration nextProgress;

    private int barLength;
    private boolean quiet;

    Terminal(OutputStream out, OutputStream err, Screens screens, LongSupplier nanoTime) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
        this.screens = screens;
        this.nanoTime = nanoTime;
        this.started = nanoTime.getAsLong();
    }

    static Terminal system() {
        boolean noColor = !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Terminal(
                new StandardOutput(),
                System.err,
                new Screens(isScreen("stdout"), isScreen("stderr"), noColor),
                System::nanoTime);
    }

    /** Inside another program, which may have redirected the standard streams. */
    static Terminal hosted() {
        return new Terminal(System.out, System.err, new Screens(false, false, true), System::nanoTime);
    }

    /** Java can't tell for each stream, so {@code run.sh} says. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isScreen(String stream) {
        String told = System.getProperty("ricochet." + stream);
        if (told != null) {
            return told.equals("terminal");
        }
        Console console = System.console();
        try {
            // Java 22 to 24 have a console even in a pipe, and this method to tell.
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    Writer out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    boolean usesColor() {
        return screens.out() && !screens.noColor();
    }

    void print(List<String> lines) throws IOException {
        for (String line : lines) {
            out.write(line);
            out.write('\n');
        }
        out.flush();
    }

    /** A line of data: exact for a file or a pipe, but with no live escape codes on a screen. */
    void printData(String line) throws IOException {
        out.write(screens.out() ? Text.printable(line) : line);
        out.write('\n');
    }

    /** One line of JSON, with no live escape codes. */
    void printJson(Object value) {
        try {
            print(List.of(Text.printable(Json.write(value))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void hideProgress() {
        quiet = true;
    }

    synchronized void error(String message) {
        endProgress();
        err.println("error: " + Text.printable(message));
    }

    @Override
    public synchronized void warn(String message, List<String> details) {
        endProgress();
        err.println("warning: " + Text.printable(Text.withoutPasswords(message)));
        details.forEach(line -> err.println(Text.printable(Text.withoutPasswords(line))));
    }

    @Override
    public synchronized void progress(String step, double done, @Nullable Duration left) {
        Duration elapsed = Duration.ofNanos(nanoTime.getAsLong() - started);
        if (nextProgress == null) {
            // The wait does not count the start of Spark, so a small run shows no progress at all.
            nextProgress = elapsed.plus(QUIET_START);
        }
        if (quiet || elapsed.compareTo(nextProgress) < 0) {
            return;
        }
        int percent = (int) (done * 100);
        // Progress goes by finished tasks, so until the first one ends there is only the time to show.
        String figures = (percent == 0 ? "" : percent + "%, ") + elapsed.toSeconds() + " s"
                + (left == null ? "" : ", about " + roughly(left) + " left");
        if (screens.err()) {
            int filled = (int) (done * BAR);
            String bar = step + " " + "█".repeat(filled) + "░".repeat(BAR - filled) + " " + figures;
            err.print("\r" + bar + " ".repeat(Math.max(0, barLength - bar.length())));
            err.flush();
            barLength = bar.length();
        } else {
            err.println(step + ": " + figures);
            nextProgress = elapsed.plus(LINE_PERIOD);
        }
    }

    private static String roughly(Duration time) {
        if (time.toMinutes() < 2) {
            return time.toSeconds() + " s";
        }
        return time.toHours() < 2 ? time.toMinutes() + " min" : time.toHours() + " h " + time.toMinutesPart() + " min";
    }

    @Override
    public synchronized void endProgress() {
        if (barLength > 0) {
            err.print("\r" + " ".repeat(barLength) + "\r");
            err.flush();
            barLength = 0;
        }
    }
}
