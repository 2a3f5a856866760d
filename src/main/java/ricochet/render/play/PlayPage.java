package ricochet.render.play;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ricochet.core.Cell;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.render.Templates;
import ricochet.render.board.Picture;
import ricochet.render.board.Scene;
import ricochet.support.Json;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** One HTML file with the easiest of the boards that it is given, and the scripts that play them. */
public final class PlayPage {
    /** The cells of a board with a longer side would be too small to see on a screen. */
    public static final int MAX_SIDE = 64;

    private static final int MAX_NAME = 80;
    private static final String FOLDER = "/ricochet/render/play/";
    private static final List<String> SCRIPTS =
            List.of("dom", "level", "rules", "board", "progress", "download", "attempt", "player", "sheet", "main");

    /** Boards that are equally hard keep the order in which they came. */
    private record Rank(int moves, double guessBits, long arrival) {}

    private final String name;
    private final Game game;
    private final Symbols symbols;
    private final int limit;
    private final TreeMap<Rank, ObjectNode> levels = new TreeMap<>(Comparator.comparingInt(Rank::moves)
            .thenComparingDouble(Rank::guessBits)
            .thenComparingLong(Rank::arrival));
    private long arrivals;

    /** Starred levels are downloaded in these {@code symbols}. */
    public PlayPage(String name, Game game, Symbols symbols, int limit) {
        this.name = Text.brief(name, MAX_NAME);
        this.game = game;
        this.symbols = symbols;
        this.limit = limit;
    }

    /** Whether a board of so many moves may still get a place. */
    public boolean wants(int moves) {
        return levels.size() < limit || moves <= levels.lastKey().moves();
    }

    /** Takes a solved board whose sides are at most {@link #MAX_SIDE}. */
    public void add(Picture picture) {
        double guessBits = (Double) picture.facts().getOrDefault("guess_bits", 0.0);
        Rank rank = new Rank(Objects.requireNonNull(picture.moves()), guessBits, arrivals++);
        levels.put(rank, level(picture));
        if (levels.size() > limit) {
            levels.pollLastEntry();
        }
    }

    public int size() {
        return levels.size();
    }

    public String render() throws IOException {
        ObjectNode collection = Json.object();
        collection.put("game", game.code()).put("rule", game.rule().code()).put("symbols", symbols.toString());
        collection.putArray("levels").addAll(levels.values());
        ObjectWriter ascii = Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);
        Stream<String> scripts = SCRIPTS.stream().map(script -> Templates.resource(FOLDER + script + ".js"));
        Map<String, Object> values = new HashMap<>(Map.of("name", name, "game", game.code()));
        values.put("count", Numbers.count(size(), "level"));
        values.put("collection", ascii.writeValueAsString(collection));
        values.put("style", Templates.resource(FOLDER + "play.css"));
        values.put("scripts", scripts.toList());
        return Templates.render(FOLDER + "play.html.mustache", values);
    }

    /**
     * The {@code Level} of level.js. Its progress is stored under a hash of the puzzle alone, so it carries over to any
     * other page. Release 1.1.0 hashed the id and the solution too. Both hashes depend on the order of the fields.
     */
    private ObjectNode level(Picture picture) {
        Scene scene = picture.scene();
        ObjectNode level = Json.object()
                .put("id", picture.id())
                .put("height", scene.height())
                .put("width", scene.width())
                .put("any_robot", scene.anyRobot())
                .put("moves", picture.moves())
                .put("path", Objects.requireNonNull(picture.trail()).text())
                .put("tier", (String) picture.facts().get("tier"));
        if (!scene.anyRobot() && !Objects.equals(scene.target(), 0)) {
            level.put("target", scene.target());
        }
        if (scene.mustTurn()) {
            level.put("must_turn", true);
        }
        put(scene.goal(), level.putArray("goal"));
        ArrayNode robots = level.putArray("robots");
        scene.robots().forEach(robot -> put(robot, robots.addArray()));
        ArrayNode walls = level.putArray("walls");
        for (Scene.Wall wall : scene.walls()) {
            put(wall.cell(), walls.addArray()).add(String.valueOf(wall.side().letter()));
        }
        ArrayNode obstacles = level.putArray("obstacles");
        IntStream.range(0, scene.height() * scene.width())
                .mapToObj(number -> new Cell(number / scene.width(), number % scene.width()))
                .filter(scene.obstacles())
                .forEach(obstacle -> put(obstacle, obstacles.addArray()));
        String formerKey = key(level);
        return level.put("key", key(level.deepCopy().remove(List.of("id", "moves", "path", "tier"))))
                .put("former_key", formerKey);
    }

    private String key(ObjectNode fields) {
        byte[] identity = (game.rule().code() + fields).getBytes(StandardCharsets.UTF_8);
        return "ricochet:" + UUID.nameUUIDFromBytes(identity);
    }

    private static ArrayNode put(Cell cell, ArrayNode array) {
        return array.add(cell.row()).add(cell.column());
    }
}
