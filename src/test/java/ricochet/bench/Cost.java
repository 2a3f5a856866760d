package ricochet.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** The cost of one whole process. Peak memory is its resident set, and 0 where there is no /proc. */
record Cost(double seconds, long peakBytes, long outputBytes) {
    /** Runs a command, after removing its output, and fails unless it exits as expected. */
    static Cost take(List<String> command, Path output, int exitCode) throws IOException, InterruptedException {
        FileUtils.deleteQuietly(output.toFile());
        File log = output.resolveSibling("last.log").toFile();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        long peak = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakBytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != exitCode) {
            throw new IOException("exit " + process.exitValue() + ":\n" + Files.readString(log.toPath()));
        }
        return new Cost(seconds, peak, Files.exists(output) ? FileUtils.sizeOf(output.toFile()) : 0);
    }

    static Cost median(List<Cost> runs) {
        List<Cost> sorted = new ArrayList<>(runs);
        sorted.sort(Comparator.comparingDouble(Cost::seconds));
        return sorted.get(sorted.size() / 2);
    }

    private static long peakBytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
                    .sum();
        } catch (IOException gone) {
            return 0;
        }
    }
}
