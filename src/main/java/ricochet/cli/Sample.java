package ricochet.cli;

/** Solves a file into a folder and reports on it, in one JVM: what {@code run.sh} does with no arguments. */
public final class Sample {
    private Sample() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        int exitCode = Main.run(terminal, "solve", args[0], "--output", args[1], "--overwrite");
        System.exit(exitCode == 0 ? Main.run(terminal, "report", args[1]) : exitCode);
    }
}
