package ricochet.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.core.Symbols;
import ricochet.folder.FolderSet;
import ricochet.job.prompts.Ask;
import ricochet.job.prompts.PromptStyle;
import ricochet.job.prompts.PromptsJob;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;
import ricochet.support.storage.Storage;

@Command(
        name = "prompts",
        description = "Turn an output folder into prompts for language models.",
        footer = {
            "  ./run.sh prompts out/boards --output out/prompts",
            "  ./run.sh prompts out/boards --images --ask count --output out/pictures"
        })
final class PromptsCommand extends BaseCommand {
    private static final int MAX_TEMPLATE_BYTES = 1 << 20;

    @Mixin
    private OutputOptions output;

    @Option(
            names = "--ask",
            paramLabel = "path|count",
            description = "Ask for a shortest solution (path, the default), or only for its length.")
    private Ask ask = Ask.PATH;

    @Option(names = "--images", description = "Show each board as a picture, in place of the text drawing.")
    private boolean images;

    @Option(names = "--symbols", paramLabel = ".#@*", description = "Characters for empty, obstacle, robot and goal.")
    private Symbols symbols = Symbols.of(".#@*");

    @Option(
            names = "--template",
            paramLabel = "FILE",
            description = "A Mustache template for the prompt, with {{board}}, {{rules}}, {{question}} and more.")
    private @Nullable String template;

    @Mixin
    private FolderOptions folderOptions;

    @Override
    void run(Terminal terminal) throws IOException {
        FolderSet folders = folderOptions.find(spark());
        PromptStyle style = template == null
                ? new PromptStyle(ask, images, symbols, "default", PromptStyle.DEFAULT_TEMPLATE)
                : new PromptStyle(ask, images, symbols, template, read(template));
        PromptsJob.Written written = new PromptsJob(spark(), folders, style).write(output.destination());
        String splits = written.splits().entrySet().stream()
                .map(split -> Numbers.whole(split.getValue()) + " " + split.getKey())
                .collect(Collectors.joining(", "));
        summarize(List.of("Prompts: " + splits, "Output:  " + Text.printable(written.folder())));
    }

    private String read(String name) throws IOException {
        FileStatus file = Storage.find(name, spark().hadoop());
        if (file.isDirectory() || file.getLen() > MAX_TEMPLATE_BYTES) {
            throw Failure.usage("the template " + name + " must be a file of at most 1 MiB");
        }
        try (InputStream in = Storage.open(file.getPath(), spark().hadoop())) {
            return Text.ofUtf8(in.readAllBytes())
                    .map(text -> text.replace("\uFEFF", "").replace("\r\n", "\n"))
                    .orElseThrow(
                            () -> Failure.usage("the template " + name + " is not UTF-8; save it in that encoding"));
        }
    }
}
