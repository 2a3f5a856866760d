package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.support.Text;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class PasswordsTest {
    @TempDir
    Path folder;

    /** Local files under {@code guarded://user:password@host}. */
    public static final class GuardedFiles extends RawLocalFileSystem {
        private URI uri = URI.create("guarded:///");

        @Override
        public void initialize(URI name, Configuration conf) throws IOException {
            uri = name.resolve("/");
            super.initialize(name, conf);
        }

        @Override
        public URI getUri() {
            return uri == null ? URI.create("guarded:///") : uri;
        }

        @Override
        public FileStatus getFileStatus(org.apache.hadoop.fs.Path path) throws IOException {
            FileStatus local = super.getFileStatus(path);
            return new FileStatus(
                    local.getLen(), local.isDirectory(), 1, 1 << 20, local.getModificationTime(), makeQualified(path));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ftp://me:secret@host:21/a             | ftp://me@host:21/a
            s3a://KEY:se/cr+et@bucket/a           | s3a://KEY@bucket/a
            ftp://me:p@ss:word@host/a@b           | ftp://me@host/a@b
            in ftp://a:1@x/f and ftp://b:2@y/g    | in ftp://a@x/f and ftp://b@y/g
            abfss://box@account.example/a:b@c     | abfss://box@account.example/a:b@c
            hdfs://node:8020/mail/me@example.org  | hdfs://node:8020/mail/me@example.org
            file:///logs/12:00/me@example.org     | file:///logs/12:00/me@example.org
            """)
    void onlyThePasswordGoes(String text, String shown) {
        assertThat(Text.withoutPasswords(text)).isEqualTo(shown);
    }

    @Test
    void aPasswordIsInNoRowManifestPageOrMessage() throws IOException {
        Inputs.mixed(Files.createDirectories(folder.resolve("logs/dt=1")).resolve("a.jsonl"), 100);
        String root = "guarded://me:hunter2@localhost" + folder;
        Path out = folder.resolve("out/dt=1");
        Map<String, String> settings = Map.of("spark.hadoop.fs.guarded.impl", GuardedFiles.class.getName());

        List<Run> runs = List.of(
                Cli.runWith(settings, "solve", root + "/logs", "--incremental", "--output", root + "/out", "--json")
                        .succeeded(),
                Cli.runWith(settings, "solve", root + "/gone", "--output", root + "/other", "--json", "--verbose"),
                Cli.runWith(settings, "report", root + "/out/dt=1").succeeded());

        assertThat(runs.toString()).contains("input not found").doesNotContain("hunter2");
        assertThat(Parquet.tables(out).toString())
                .contains("guarded://me@localhost")
                .doesNotContain("hunter2");
        assertThat(out.resolve("manifest.json"))
                .content()
                .contains("guarded://me@localhost")
                .doesNotContain("hunter2");
        assertThat(out.resolve("report.html")).content().doesNotContain("hunter2");
    }
}
