package ricochet.it;

import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.testing.Inputs;

class HdfsIT {
    @Test
    void readsAndWritesHdfs(@TempDir Path folder) throws Exception {
        Path local = Inputs.mixed(folder.resolve("boards.jsonl"), 3000);
        // The mini cluster listens on loopback alone.
        try (MiniDFSCluster hdfs = new MiniDFSCluster.Builder(
                        new Configuration(), folder.resolve("dfs").toFile())
                .build()) {
            hdfs.getFileSystem()
                    .copyFromLocalFile(
                            new org.apache.hadoop.fs.Path(local.toUri()),
                            new org.apache.hadoop.fs.Path("/in/boards.jsonl"));

            RemoteStorage.check(
                    args -> Cli.runWith(Map.of("spark.sql.files.maxPartitionBytes", "100k"), args),
                    hdfs.getURI().toString(),
                    local);
        }
    }
}
