package ricochet.game.full;

import static ricochet.robots.InvalidPositionException.badPosition;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Cell;
import ricochet.core.Reason;
import ricochet.robots.Colour;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;
import ricochet.robots.Side;
import ricochet.support.Text;

/**
 * The fields of a record as texts, read as the numbers, cells and walls of a position. JSON, a CSV cell and a table's
 * column all come this way, so they are read alike. A fault names the field and its value.
 */
record PositionFields(Map<String, String> texts) {
    static final PositionFields NONE = new PositionFields(Map.of());
    private static final String CELL = "[row, column]";
    private static final Pattern WHOLE = Pattern.compile("(-?\\d{1,9})(?:\\.0*)?");

    /** Python writes a list into a CSV cell with single quotes. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** A value that is null or blank is missing. */
    static PositionFields of(List<String> names, List<@Nullable String> values) {
        Map<String, String> texts = new HashMap<>();
        for (int i = 0; i < Math.min(names.size(), values.size()); i++) {
            String value = values.get(i);
            if (value != null && !value.isBlank()) {
                texts.put(names.get(i), value.strip());
            }
        }
        return new PositionFields(texts);
    }

    /** The fields of a JSON object, by their names in lower case. */
    static PositionFields parse(String object) {
        Map<String, @Nullable String> values = new LinkedHashMap<>();
        try {
            for (Map.Entry<String, JsonNode> field : JSON.readTree(object).properties()) {
                JsonNode value = field.getValue();
                String name = field.getKey().toLowerCase(Locale.ROOT);
                if (values.containsKey(name)) {
                    throw new InvalidPositionException(
                            Reason.BAD_JSON, "the position has the field '" + name + "' twice");
                }
                values.put(name, value.isContainerNode() ? value.toString() : value.asText(null));
            }
        } catch (JsonProcessingException e) {
            throw new InvalidPositionException(Reason.BAD_JSON, "the position is not JSON: " + e.getOriginalMessage());
        }
        return of(List.copyOf(values.keySet()), new ArrayList<>(values.values()));
    }

    /** These fields, and those of the given names that only the others have. */
    PositionFields orElse(PositionFields others, String... names) {
        Map<String, String> both = new HashMap<>(others.texts);
        both.keySet().retainAll(List.of(names));
        both.putAll(texts);
        return new PositionFields(both);
    }

    boolean has(String name) {
        return texts.containsKey(name);
    }

    boolean isList(String name) {
        return tree(name).isArray();
    }

    int side(String name) {
        String expected = "a whole number from 1 to " + Position.MAX_SIDE;
        if (tree(name).asDouble() > Position.MAX_SIDE) {
            throw new InvalidPositionException(Reason.TOO_LARGE, quote(name) + "; expected " + expected);
        }
        return whole(tree(name)).orElseThrow(() -> unexpected(name, expected));
    }

    /** A missing flag is false. */
    boolean flag(String name) {
        return switch (texts.getOrDefault(name, "false").toLowerCase(Locale.ROOT)) {
            case "true", "1", "1.0" -> true;
            case "false", "0", "0.0" -> false;
            default -> throw unexpected(name, "true or false");
        };
    }

    /** The number of one of so many robots, which the field gives by number or by colour. */
    int robot(String name, int robots) {
        List<String> colours =
                Arrays.stream(Colour.values()).limit(robots).map(Colour::code).toList();
        int robot = whole(tree(name))
                .orElse(colours.indexOf(texts.getOrDefault(name, "").toLowerCase(Locale.ROOT)));
        if (robot < 0 || robot >= robots) {
            throw unexpected(
                    name, "a robot from 0 to " + (robots - 1) + ", or its colour: " + String.join(", ", colours));
        }
        return robot;
    }

    Cell cell(String name) {
        return cell(tree(name), 2).orElseThrow(() -> unexpected(name, CELL));
    }

    List<Cell> cells(String name) {
        List<Cell> cells = new ArrayList<>();
        for (JsonNode item : list(name, CELL)) {
            cells.add(cell(item, 2).orElseThrow(() -> unexpected(name, item, CELL)));
        }
        return cells;
    }

    void walls(String name, BiConsumer<Cell, Side> each) {
        String wall = "[row, column, side] with a side of D, L, R or U, or of N, S, E or W";
        for (JsonNode item : list(name, wall)) {
            each.accept(
                    cell(item, 3).orElseThrow(() -> unexpected(name, item, wall)),
                    Side.named(item.path(2).asText().strip()).orElseThrow(() -> unexpected(name, item, wall)));
        }
    }

    /** The field and its value, to open a message. */
    String quote(String name) {
        return name + " is " + Text.brief(texts.getOrDefault(name, "missing"));
    }

    private JsonNode list(String name, String item) {
        JsonNode list = tree(name);
        if (!list.isArray()) {
            throw unexpected(name, "a list of " + item);
        }
        return list;
    }

    /** A missing node if the text is not JSON. Python's tuples count as lists. */
    private JsonNode tree(String name) {
        try {
            return JSON.readTree(texts.getOrDefault(name, "").replace('(', '[').replace(')', ']'));
        } catch (JsonProcessingException e) {
            return JSON.missingNode();
        }
    }

    private static Optional<Cell> cell(JsonNode item, int length) {
        return item.isArray() && item.size() == length
                ? whole(item.get(0)).flatMap(row -> whole(item.get(1)).map(column -> new Cell(row, column)))
                : Optional.empty();
    }

    /** A table makes {@code "3"} of a number in a list that also holds a side, and {@code 3.0} of one beside nulls. */
    private static Optional<Integer> whole(JsonNode value) {
        if (value.isInt()) {
            return Optional.of(value.intValue());
        }
        Matcher number = WHOLE.matcher(value.asText());
        return number.matches() ? Optional.of(Integer.valueOf(number.group(1))) : Optional.empty();
    }

    private InvalidPositionException unexpected(String name, String expected) {
        return badPosition(quote(name) + "; expected " + expected);
    }

    private static InvalidPositionException unexpected(String name, JsonNode item, String expected) {
        return badPosition(name + " holds " + Text.brief(item.toString()) + "; expected " + expected);
    }
}
