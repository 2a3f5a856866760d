package ricochet.it;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Inputs;

/** S3A with {@code conf/s3a.conf}, against SeaweedFS on loopback. Fixed keys and endpoint keep the SDK from any other host. */
@Tag("installed")
class S3IT {
    private static final String IDENTITIES = """
            {"identities": [
              {"name": "test", "credentials": [{"accessKey": "dummy", "secretKey": "dummy"}], "actions": ["Admin"]},
              {"name": "anonymous", "actions": ["Admin"]}]}
            """;

    @Test
    void readsAndWritesS3(@TempDir Path folder) throws Exception {
        Path local = Inputs.mixed(folder.resolve("boards.jsonl"), 3000);
        int port = Program.freePort();
        String endpoint = "http://127.0.0.1:" + port;
        List<String> options = new ArrayList<>(List.of(
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-s3.ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-s3",
                "-s3.port=" + port,
                "-s3.port.iceberg=0",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=30",
                "-volume.minFreeSpace=0",
                "-dir=" + Files.createDirectory(folder.resolve("store")),
                "-s3.config=" + Inputs.write(folder.resolve("s3.json"), IDENTITIES)));
        for (String name : List.of(
                "master.port",
                "master.port.grpc",
                "volume.port",
                "volume.port.grpc",
                "filer.port",
                "filer.port.grpc",
                "s3.port.grpc")) {
            options.add("-" + name + "=" + Program.freePort());
        }
        List<String> spark = Program.conf(Map.of(
                "spark.driver.extraClassPath", Files.readString(Tools.path("s3a.classpath")),
                "spark.sql.files.maxPartitionBytes", "100k",
                "spark.hadoop.fs.s3a.endpoint", endpoint,
                "spark.hadoop.fs.s3a.endpoint.region", "us-east-1",
                "spark.hadoop.fs.s3a.path.style.access", "true",
                "spark.hadoop.fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
                "spark.hadoop.fs.s3a.access.key", "dummy",
                "spark.hadoop.fs.s3a.secret.key", "dummy"));
        // SeaweedFS refuses a conditional copy of an object that was uploaded in parts.
        spark.addAll(List.of("--conf", "spark.hadoop.fs.s3a.change.detection.mode=none"));
        spark.addAll(List.of(
                "--properties-file", Path.of("conf/s3a.conf").toAbsolutePath().toString()));

        try (Program server = new Program(folder, Map.of(), Tools.path("programs/bin/weed"), "server", options)) {
            server.await("the bucket", () -> put(endpoint + "/boards", BodyPublishers.noBody()));
            server.await("the upload", () -> put(endpoint + "/boards/in/boards.jsonl", BodyPublishers.ofFile(local)));

            RemoteStorage.check(
                    args -> Program.run(
                            folder, Map.of("AWS_EC2_METADATA_DISABLED", "true"), Program.RUN_SH, spark, List.of(args)),
                    "s3a://boards",
                    local);
        }
    }

    private static boolean put(String url, BodyPublisher body) throws InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .version(HttpClient.Version.HTTP_1_1)
                .PUT(body)
                .build();
        try {
            return HttpClient.newHttpClient()
                            .send(request, BodyHandlers.discarding())
                            .statusCode()
                    == 200;
        } catch (IOException notUpYet) {
            Thread.sleep(500);
            return false;
        }
    }
}
