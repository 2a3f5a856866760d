package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.FolderSet;
import ricochet.folder.Table;
import ricochet.folder.UnfinishedFolder;
import ricochet.folder.open.FolderTables;
import ricochet.job.census.CensusJob;
import ricochet.job.options.InputOptions;
import ricochet.job.query.Query;
import ricochet.job.query.Query.TableFormat;
import ricochet.read.decode.Encoding;
import ricochet.read.table.TableFiles;
import ricochet.support.Failure;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

@Command(
        name = "query",
        description = "Run Spark SQL over an output folder.",
        footer = {
            "  ./run.sh query out/solved \"select status, count(*) from results group by status\"",
            "  ./run.sh query out/solved \"select id, moves, path from results\" --output-format csv"
        })
final class QueryCommand extends BaseCommand {
    @Parameters(
            index = "1",
            paramLabel = "SQL",
            description =
                    "Over the views results, rejects, summary, moves, reasons, shapes, folders and, after a census, census.")
    private String sql;

    @Option(names = "--view", paramLabel = "NAME=FILE", description = "Add a JSON, CSV or Parquet file as a view.")
    private List<String> views = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", description = InputOptions.ENCODING_HELP)
    private Encoding encoding = Encoding.UTF_8;

    @Option(names = "--output-format", paramLabel = "table|csv|jsonl", description = "How to print (default table).")
    private TableFormat format = TableFormat.TABLE;

    @Mixin
    private FolderOptions folderOptions;

    @Override
    void run(Terminal terminal) throws IOException {
        Path path = Storage.path(folderOptions.directory, spark().hadoop());
        Optional<Path> rejects = UnfinishedFolder.failedRejects(path, Storage.fileSystem(path, spark().hadoop()));
        if (rejects.isPresent()) {
            terminal.warn(folderOptions.directory + " is from a run that failed, so its only view is rejects");
            Query query = new Query(sql, views(spark(), List.of(Table.REJECTS.view())), format);
            SparkSession session = Sessions.forRowsOf(1, spark().session());
            session.read().parquet(Storage.literal(rejects.get())).createOrReplaceTempView(Table.REJECTS.view());
            query.run(session, terminal::printData);
            return;
        }
        FolderSet folders = folderOptions.find(spark());
        CensusJob.warnOfOverlap(folders, terminal);
        Query query = new Query(sql, views(spark(), FolderTables.views(folders)), format);
        FolderTables tables = new FolderTables(spark(), folders);
        FolderTables.views(folders).forEach(view -> tables.view(view).createOrReplaceTempView(view));
        query.run(tables.session(), terminal::printData);
    }

    private Map<String, TableFiles> views(Spark spark, List<String> taken) throws IOException {
        Map<String, TableFiles> files = new LinkedHashMap<>();
        for (String view : views) {
            if (!view.matches("(?s)[A-Za-z_]\\w*=.+")) {
                throw Failure.usage(
                        "--view must be NAME=FILE, with a name of letters, digits and _, not '" + view + "'");
            }
            String[] parts = view.split("=", 2);
            String name = parts[0].toLowerCase(Locale.ROOT);
            if (files.containsKey(name) || taken.contains(name)) {
                throw Failure.usage("--view " + parts[0] + ": there is a view of that name already");
            }
            files.put(name, new TableFiles(List.of(parts[1]), spark, encoding));
        }
        return files;
    }
}
