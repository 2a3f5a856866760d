package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Headless Chromium, over the DevTools protocol. It can resolve no host name. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Program chromium;
    private final WebSocket socket;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final List<JsonNode> events = new ArrayList<>();
    private String session = "";
    private int lastId;

    public Browser(Path folder) throws Exception {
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
        newTab();
    }

    /** Opens a tab and goes to it. Gives the tab that was left, for {@link #returnTo}. */
    String newTab() throws Exception {
        String left = session;
        session = "";
        JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .asText();
        for (String domain : List.of("Page", "Network", "Runtime", "Log")) {
            call(domain + ".enable", Map.of());
        }
        return left;
    }

    /** Closes this tab and goes back to an earlier one. */
    void returnTo(String tab) throws Exception {
        call("Page.close", Map.of());
        session = tab;
        call("Page.bringToFront", Map.of());
    }

    void resize(int width, int height) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Loads a file, and gives what the page logged, threw or asked for beyond itself. */
    public List<String> open(Path page, int width) throws Exception {
        resize(width, 800);
        return load("Page.navigate", Map.of("url", page.toUri().toString()));
    }

    List<String> reload() throws Exception {
        return load("Page.reload", Map.of());
    }

    private List<String> load(String method, Map<String, ?> parameters) throws Exception {
        events.clear();
        call(method, parameters);
        Predicate<JsonNode> loaded = event -> event.path("method").asText().equals("Page.loadEventFired");
        if (events.stream().noneMatch(loaded)) {
            receive(loaded);
        }
        evaluate("new Promise(done => setTimeout(done, 200))");
        return complaints();
    }

    /** What the page has logged, thrown or asked for beyond itself since it was loaded. */
    List<String> complaints() {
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

    public String evaluate(String script) throws Exception {
        JsonNode reply = call("Runtime.evaluate", Map.of("expression", script, "awaitPromise", true));
        assertThat(reply.get("exceptionDetails")).as(script).isNull();
        return reply.at("/result/value").asText();
    }

    /** Waits until an expression is true. */
    public void await(String condition) throws Exception {
        chromium.await(condition, () -> evaluate(condition).equals("true"));
    }

    /** Presses keys, named as in {@code KeyboardEvent.key}. */
    void press(String... keys) throws Exception {
        for (String key : keys) {
            // The browser's own actions, such as following a link, go by the code and the text.
            Map<String, ?> event = key.equals("Enter")
                    ? Map.of("type", "keyDown", "key", key, "windowsVirtualKeyCode", 13, "text", "\r")
                    : Map.of("type", "rawKeyDown", "key", key, "windowsVirtualKeyCode", key.equals("Tab") ? 9 : 0);
            call("Input.dispatchKeyEvent", event);
        }
    }

    /** Clicks the middle of an element. */
    void click(String selector) throws Exception {
        Map<String, Double> at = middle(selector, 0, 0);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", at.get("x"), "y", at.get("y"), "button", "left", "clickCount", 1));
        }
    }

    /** Taps so many pixels from the middle of an element. */
    void tap(String selector, int across, int down) throws Exception {
        Map<String, Double> at = middle(selector, across, down);
        touch(at, at);
    }

    /** Taps an element, and the same spot again once the first tap has made the condition true. */
    void doubleTap(String selector, String condition) throws Exception {
        Map<String, Double> at = middle(selector, 0, 0);
        // The page's animations stand still, so that a slow machine does not make two single taps of this.
        call("Animation.setPlaybackRate", Map.of("playbackRate", 0));
        touch(at, at);
        await(condition);
        touch(at, at);
        call("Animation.setPlaybackRate", Map.of("playbackRate", 1));
        awaitStillness();
    }

    /** Draws a finger so many pixels from the middle of an element. */
    void swipe(String selector, int across, int down) throws Exception {
        touch(middle(selector, 0, 0), middle(selector, across, down));
    }

    private void touch(Map<String, Double> start, Map<String, Double> end) throws Exception {
        call("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(start)));
        call("Input.dispatchTouchEvent", Map.of("type", "touchMove", "touchPoints", List.of(end)));
        call("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private void awaitStillness() throws Exception {
        await("document.getAnimations().every(animation => animation.playState !== 'running')");
    }

    private Map<String, Double> middle(String selector, int across, int down) throws Exception {
        awaitStillness();
        JsonNode box = JSON.readTree(evaluate("{ const element = document.querySelector('" + selector + "');"
                + " element.scrollIntoView({block: 'nearest'}); JSON.stringify(element.getBoundingClientRect()) }"));
        return Map.of(
                "x", box.get("x").asDouble() + box.get("width").asDouble() / 2 + across,
                "y", box.get("y").asDouble() + box.get("height").asDouble() / 2 + down);
    }

    /** Clicks an element, and waits for the file that this saves. */
    Path download(String selector, Path file) throws Exception {
        call(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", file.getParent().toString()));
        click(selector);
        chromium.await("the download", () -> Files.exists(file) && Files.size(file) > 0);
        return file;
    }

    public JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        int id = ++lastId;
        Map<String, ?> request = session.isEmpty()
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
