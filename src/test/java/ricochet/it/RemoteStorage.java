package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import ricochet.cli.Cli;
import ricochet.testing.Run;

/** The round that every remote file system must pass. */
final class RemoteStorage {
    private static final String CONTENTS =
            "select (select count(*) from results) n, (select sum(line) from rejects) lines,"
                    + " (select sum(hash(id, status, moves, path, message, board, source_offset)) from results) results,"
                    + " (select sum(hash(*)) from shapes) shapes, * from summary";

    /** Runs a command with the settings for the file system. */
    interface Launcher {
        Run run(Object... args) throws Exception;
    }

    private RemoteStorage() {}

    /** {@code root/in/boards.jsonl} must be a copy of the local file. */
    static void check(Launcher remote, String root, Path local) throws Exception {

        String out = root + "/out";

        remote.run("generate", "--count", 10, "--splits", "50/0/50", "--output", out)
                .succeeded();
        remote.run("solve", root + "/in", "--output", out).failed(2, "--overwrite");
        Run solved = remote.run("solve", root + "/in/*.jsonl", "--output", out, "--overwrite");

        assertThat(solved.succeeded().err()).contains(root + "/in/boards.jsonl:97: ");
        assertSolved(remote, out, local);
        assertThat(remote.run("report", out).succeeded().out()).isEqualTo("Report: " + out + "/report.html\n");

        Object[] night = {"solve", root + "/logs", "--incremental", "--output", root + "/daily"};
        remote.run("solve", root + "/in", "--output", root + "/logs/dt=1").succeeded();
        assertThat(remote.run(night).succeeded().out()).startsWith("1 partition: 1 solved");
        assertThat(remote.run(night).succeeded().out()).startsWith("1 partition: 0 solved, 1 unchanged");
    }

    /** The remote folder holds what solving the local file gives. */
    static void assertSolved(Launcher remote, String out, Path local) throws Exception {
        Path expected = local.resolveSibling("expected.txt");
        if (Files.notExists(expected)) {
            Path solved = local.resolveSibling("expected");
            Cli.run("solve", local, "--output", solved).succeeded();
            Files.writeString(
                    expected, Cli.run("query", solved, CONTENTS).succeeded().out());
        }
        assertThat(remote.run("query", out, CONTENTS).succeeded().out()).isEqualTo(Files.readString(expected));
    }
}
