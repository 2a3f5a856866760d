package ricochet.cli;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.FolderSet;
import ricochet.folder.write.SingleFile;
import ricochet.job.grade.GradeJob;
import ricochet.job.grade.GradeReport;
import ricochet.job.grade.ReplyFields;
import ricochet.job.options.InputOptions;
import ricochet.job.prompts.Ask;
import ricochet.read.decode.Encoding;
import ricochet.read.files.InputFiles;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

@Command(
        name = "grade",
        description = "Score a model's replies against an output folder.",
        footer = {
            "  ./run.sh grade out/boards replies.jsonl --output grades.csv",
            "  ./run.sh grade out/boards batch-a.jsonl batch-b.jsonl --by file"
        })
final class GradeCommand extends BaseCommand {
    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "REPLIES",
            description = "Files, folders or globs of JSON Lines, CSV or Parquet.")
    private List<String> replies;

    @Option(
            names = "--id-field",
            paramLabel = "NAME",
            description = "The field with the board's id; id by default. A NAME=value folder serves too.")
    private @Nullable String idField;

    @Option(
            names = "--reply-field",
            paramLabel = "NAME",
            description = "The field with a text, chat messages or a list of samples, such as choices[*].message. With"
                    + " neither this nor --id-field: the field reply, or the results of a batch API (OpenAI, vLLM,"
                    + " Anthropic, Gemini) or of lm-evaluation-harness as they come.")
    private @Nullable String replyField;

    @Option(
            names = "--by",
            paramLabel = "FIELD|file",
            description = "Score each value of a field or of a NAME=value folder, or each file, on its own, and compare"
                    + " each with the best.")
    private @Nullable String by;

    @Option(
            names = "--ask",
            paramLabel = "path|count",
            description = "What the prompts asked for: a solution (path, the default), or its length.")
    private Ask ask = Ask.PATH;

    @Option(names = "--encoding", paramLabel = "NAME", description = InputOptions.ENCODING_HELP)
    private Encoding encoding = Encoding.UTF_8;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description =
                    "Write each sample's id, answer, grade, group and cause: as CSV to a .csv file, else as JSON Lines.")
    private @Nullable String output;

    @Option(names = "--json", description = "Print one JSON object in place of the tables.")
    private boolean json;

    @Mixin
    private FolderOptions folderOptions;

    @Override
    void run(Terminal terminal) throws IOException {
        Configuration conf = spark().hadoop();
        FolderSet folders = folderOptions.find(spark());
        Path samples = output == null ? null : samplesFile(Storage.path(output, conf), folders, conf);
        ReplyFields fields = new ReplyFields(idField, replyField, by);
        GradeReport report = new GradeJob(folders, replies, encoding, fields, ask).run(spark(), samples);
        if (json) {
            terminal.printJson(report.json());
        } else {
            terminal.print(report.lines());
        }
    }

    private Path samplesFile(Path file, FolderSet folders, Configuration conf) throws IOException {
        SingleFile.requireHarmless("--output", file, folders.inputsWithTimes(), conf);
        if (InputFiles.list(replies, conf, path -> false).files().stream()
                .anyMatch(reply -> Storage.identity(reply.getPath()).equals(Storage.identity(file)))) {
            throw Failure.usage("--output " + Storage.display(file) + " is among the replies; choose another file");
        }
        if (file.getName().matches("(?is).*\\.(parquet|tsv|xlsx|gz|bz2|zst)")) {
            throw Failure.usage("--output " + Storage.display(file) + " would hold plain text; name it .jsonl or .csv");
        }
        return file;
    }
}
