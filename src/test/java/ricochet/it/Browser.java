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
import java.util.stream.Stream;

/** A headless browser, driven over WebDriver BiDi. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** WebDriver's codes for the keys that type no character. */
    private static final Map<String, String> KEYS = Map.of(
            "Enter", "\uE006",
            "Escape", "\uE00C",
            "ArrowLeft", "\uE012",
            "ArrowUp", "\uE013",
            "ArrowRight", "\uE014",
            "ArrowDown", "\uE015");

    /** The protocol does not tell of a request that is blocked, nor in every browser of one for a file. */
    private static final String LOG_FAILED_REQUESTS = """
            addEventListener('securitypolicyviolation', event => console.error(event.blockedURI));
            addEventListener('error', ({target}) => target.outerHTML && console.error(target.outerHTML), true)""";

    /** A place in the window, in pixels. */
    record Point(int x, int y) {
        Point plus(int across, int down) {
            return new Point(x + across, y + down);
        }
    }

    private final Program program;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final List<JsonNode> events = new ArrayList<>();
    private WebSocket socket;
    private String tab;
    private int lastId;

    public Browser(Path folder) throws Exception {
        this(folder, BrowserKind.CHROMIUM);
    }

    Browser(Path folder, BrowserKind kind) throws Exception {
        Path profile = Files.createTempDirectory(folder, "profile");
        int port = Program.freePort();
        program = kind.start(profile, port);
        try {
            WebSocket.Builder sockets = HttpClient.newHttpClient().newWebSocketBuilder();
            program.await("the browser", () -> {
                socket = sockets.buildAsync(URI.create("ws://127.0.0.1:" + port + "/session"), this)
                        .exceptionally(notYet -> null)
                        .join();
                return socket != null;
            });
            call("session.new", Map.of("capabilities", Map.of("alwaysMatch", kind.capabilities(profile))));
            call("session.subscribe", Map.of("events", List.of("log.entryAdded", "network.beforeRequestSent")));
            beforeEachPage(LOG_FAILED_REQUESTS);
            newTab();
        } catch (Exception | AssertionError failure) {
            program.close();
            throw failure;
        }
    }

    /** Runs a script in every page that is loaded from now on, before the page's own. */
    public void beforeEachPage(String script) throws Exception {
        call("script.addPreloadScript", Map.of("functionDeclaration", "() => {" + script + "}"));
    }

    /** Opens a tab and goes to it. Gives the tab that was left, for {@link #returnTo}. */
    String newTab() throws Exception {
        String left = tab;
        tab = call("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asText();
        return left;
    }

    /** Closes this tab and goes back to an earlier one. */
    void returnTo(String earlier) throws Exception {
        call("browsingContext.close", Map.of("context", tab));
        tab = earlier;
        call("browsingContext.activate", Map.of("context", tab));
    }

    void resize(int width, int height) throws Exception {
        call(
                "browsingContext.setViewport",
                Map.of("context", tab, "viewport", Map.of("width", width, "height", height)));
    }

    /** Loads a file, and gives what the page logged, threw or asked for beyond itself. */
    public List<String> open(Path page, int width) throws Exception {
        resize(width, 800);
        return load(
                "navigate",
                Map.of("context", tab, "wait", "complete", "url", page.toUri().toString()));
    }

    List<String> reload() throws Exception {
        return load("reload", Map.of("context", tab, "wait", "complete"));
    }

    private List<String> load(String command, Map<String, ?> parameters) throws Exception {
        events.clear();
        call("browsingContext." + command, parameters);
        evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
        return complaints();
    }

    /** What the page has logged, thrown or asked for beyond itself since it was loaded. */
    List<String> complaints() {
        return events.stream()
                .filter(event -> event.path("method").asText().equals("log.entryAdded")
                        || (event.at("/params/navigation").isNull()
                                && !event.at("/params/request/url").asText().matches("(?s)(data|blob):.*")))
                .map(JsonNode::toString)
                .toList();
    }

    public String evaluate(String script) throws Exception {
        JsonNode reply = call(
                "script.evaluate",
                Map.of("expression", script, "awaitPromise", true, "target", Map.of("context", tab)));
        assertThat(reply.get("exceptionDetails")).as(script).isNull();
        return reply.at("/result/value").asText();
    }

    /** Waits until an expression is true. */
    public void await(String condition) throws Exception {
        program.await(condition, () -> evaluate(condition).equals("true"));
    }

    /** Presses keys, named as in {@code KeyboardEvent.key}. */
    void press(String... keys) throws Exception {
        List<?> actions = Stream.of(keys)
                .map(key -> KEYS.getOrDefault(key, key))
                .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                .toList();
        perform(Map.of("type", "key", "id", "keyboard", "actions", actions));
    }

    /** Clicks the middle of an element. */
    void click(String selector) throws Exception {
        stroke("mouse", List.of(middle(selector)));
    }

    void tap(Point at) throws Exception {
        stroke("touch", List.of(at));
    }

    /** Taps an element, and the same spot again once the first tap has made the condition true. */
    void doubleTap(String selector, String condition) throws Exception {
        Point at = middle(selector);
        // The page's wait for a second tap stands still, so that a slow machine does not make two single taps of this.
        evaluate("document.body.animate = (...how) => Element.prototype.animate.apply(document.body, how).pause()");
        tap(at);
        await(condition);
        tap(at);
        evaluate("delete document.body.animate; document.getAnimations().forEach(animation => animation.finish())");
    }

    /** Flicks a finger so many pixels. */
    void swipe(Point from, int across, int down) throws Exception {
        stroke(
                "touch",
                Stream.of(0, 1, 2, 3, 4)
                        .map(step -> from.plus(across * step / 4, down * step / 4))
                        .toList());
    }

    /** Puts a pointer down on the first point, and lifts it on the last. */
    private void stroke(String pointer, List<Point> points) throws Exception {
        List<Map<String, ?>> actions = new ArrayList<>();
        points.forEach(to -> actions.add(Map.of("type", "pointerMove", "x", to.x(), "y", to.y())));
        actions.add(1, Map.of("type", "pointerDown", "button", 0));
        actions.add(Map.of("type", "pointerUp", "button", 0));
        perform(Map.of(
                "type", "pointer", "id", pointer, "parameters", Map.of("pointerType", pointer), "actions", actions));
    }

    private void perform(Map<String, ?> source) throws Exception {
        call("input.performActions", Map.of("context", tab, "actions", List.of(source)));
    }

    /** The middle of an element, once it is in view and nothing moves any more. */
    Point middle(String selector) throws Exception {
        await("document.getAnimations().every(animation => animation.playState !== 'running')");
        JsonNode box = JSON.readTree(evaluate("{ const element = document.querySelector('" + selector + "');"
                + " element.scrollIntoView({block: 'nearest'}); JSON.stringify(element.getBoundingClientRect()) }"));
        return new Point(box.get("x").asInt(), box.get("y").asInt())
                .plus(box.get("width").asInt() / 2, box.get("height").asInt() / 2);
    }

    /** Clicks an element, and waits for the file that this saves. */
    Path download(String selector, Path file) throws Exception {
        Map<String, ?> behavior =
                Map.of("type", "allowed", "destinationFolder", file.getParent().toString());
        call("browser.setDownloadBehavior", Map.of("downloadBehavior", behavior));
        click(selector);
        program.await("the download", () -> Files.exists(file) && Files.size(file) > 0);
        return file;
    }

    JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        int id = ++lastId;
        socket.sendText(JSON.writeValueAsString(Map.of("id", id, "method", method, "params", parameters)), true)
                .join();
        while (true) {
            JsonNode message =
                    JSON.readTree(Objects.requireNonNull(inbox.poll(2, TimeUnit.MINUTES), "the browser is silent"));
            if (message.path("id").asInt() == id) {
                return Objects.requireNonNull(message.get("result"), message::toString);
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
        program.close();
        socket.abort();
    }
}
