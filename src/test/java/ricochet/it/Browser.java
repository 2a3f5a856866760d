package ricochet.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** One tab of headless Chromium, over the DevTools protocol. It can resolve no host name. */
final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Program chromium;
    private final WebSocket socket;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final List<JsonNode> events = new ArrayList<>();
    private String session;
    private int lastId;

    Browser(Path folder) throws Exception {
        Path profile = folder.resolve("profile");
        chromium = new Program(
                folder,
                Map.of(),
                List.of(
                        "chromium",
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-sync"),
                List.of(
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND"),
                List.of("--remote-debugging-port=0", "--user-data-dir=" + profile),
                System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of(),
                "about:blank");
        Path address = profile.resolve("DevToolsActivePort");
        chromium.await(
                "DevTools",
                () -> Files.exists(address) && Files.readAllLines(address).size() == 2);
        URI uri = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(address)));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(uri, this)
                .join();
        JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .asText();
        for (String domain : List.of("Page", "Network", "Runtime", "Log")) {
            call(domain + ".enable", Map.of());
        }
    }

    /** Loads a file, and gives what the page logged, threw or asked for beyond itself. */
    List<String> open(Path page, int width) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        events.clear();
        call("Page.navigate", Map.of("url", page.toUri().toString()));
        Predicate<JsonNode> loaded = event -> event.path("method").asText().equals("Page.loadEventFired");
        if (events.stream().noneMatch(loaded)) {
            receive(loaded);
        }
        evaluate("new Promise(done => setTimeout(done, 200))");
        return events.stream()
                .filter(event -> event.path("method")
                                .asText()
                                .matches("Log.entryAdded|Runtime.(exceptionThrown|consoleAPICalled)")
                        || (event.path("method").asText().equals("Network.requestWillBeSent")
                                && !event.at("/params/type").asText().equals("Document")
                                && !event.at("/params/request/url").asText().startsWith("data:")))
                .map(JsonNode::toString)
                .toList();
    }

    String evaluate(String script) throws Exception {
        return call("Runtime.evaluate", Map.of("expression", script, "awaitPromise", true))
                .at("/result/value")
                .asText();
    }

    private JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        int id = ++lastId;
        Map<String, ?> request = session == null
                ? Map.of("id", id, "method", method, "params", parameters)
                : Map.of("id", id, "method", method, "params", parameters, "sessionId", session);
        socket.sendText(JSON.writeValueAsString(request), true).join();
        JsonNode reply = receive(message -> message.path("id").asInt() == id);
        return Objects.requireNonNull(reply.get("result"), reply::toString);
    }

    private JsonNode receive(Predicate<JsonNode> wanted) throws Exception {
        while (true) {
            JsonNode message =
                    JSON.readTree(Objects.requireNonNull(inbox.poll(2, TimeUnit.MINUTES), "Chromium is silent"));
            if (wanted.test(message)) {
                return message;
            }
            events.add(message);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            inbox.add(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() {
        socket.abort();
        chromium.close();
    }
}
