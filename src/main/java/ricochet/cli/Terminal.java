package ricochet.cli;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.spark.Feedback;

/** Standard output for results and standard error for the rest, both in UTF-8 whatever the locale. */
final class Terminal implements Feedback {
    /** Which of the two streams a person is watching, and whether they want colour. */
    record Screens(boolean out, boolean err, boolean noColor) {}

    private final Writer out;
    private final PrintWriter err;
    private final Screens screens;

    Terminal(OutputStream out, OutputStream err, Screens screens) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
        this.screens = screens;
    }

    static Terminal system() {
        boolean noColor = !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        Screens screens = new Screens(isScreen("stdout"), isScreen("stderr"), noColor);
        return new Terminal(new StandardOutput(), System.err, screens);
    }

    /** Inside another program, which may have redirected the standard streams. */
    static Terminal hosted() {
        return new Terminal(System.out, System.err, new Screens(false, false, true));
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

    /** Whether a person is there to see a progress bar. */
    boolean isWatched() {
        return screens.err();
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
        Uncheck.run(() -> print(List.of(Text.printable(Json.write(value)))));
    }

    synchronized void error(String message) {
        eraseProgress();
        err.println("error: " + Text.printable(message));
    }

    @Override
    public synchronized void warn(String message, List<String> details) {
        eraseProgress();
        err.println("warning: " + Text.printable(Text.withoutPasswords(message)));
        details.forEach(line -> err.println(Text.printable(Text.withoutPasswords(line))));
    }

    /** Spark leaves its bar on the line while a job runs, and after one has failed. */
    private void eraseProgress() {
        err.print(isWatched() ? "\r\u001b[K" : "");
    }
}
