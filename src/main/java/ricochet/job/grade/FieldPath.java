package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a place in a JSON record, such as {@code response.choices[0].message}. Names match in any letter case,
 * {@code [N]} takes one element of a list, and {@code [*]} takes every element.
 */
record FieldPath(String text) implements Serializable {
    private static final Pattern INDEX = Pattern.compile("\\[(\\*|\\d{1,9})]\\.?");
    private static final List<JsonNode> NOTHING = List.of(MissingNode.getInstance());

    /** The values at this place. The list is never empty: a missing node stands for each value that is not there. */
    List<JsonNode> select(JsonNode record) {
        return select(record, text);
    }

    boolean isIn(JsonNode record) {
        return select(record).stream().anyMatch(value -> !value.isMissingNode());
    }

    private static List<JsonNode> select(JsonNode node, String path) {
        if (path.isEmpty()) {
            return List.of(node);
        }
        return node.isArray() ? selectInList(node, path) : selectInObject(node, path);
    }

    private static List<JsonNode> selectInList(JsonNode list, String path) {
        Matcher index = INDEX.matcher(path);
        if (!index.lookingAt() || list.isEmpty()) {
            return NOTHING;
        }
        String rest = path.substring(index.end());
        if (!index.group(1).equals("*")) {
            return select(list.path(Integer.parseInt(index.group(1))), rest);
        }
        List<JsonNode> values = new ArrayList<>();
        list.forEach(element -> values.addAll(select(element, rest)));
        return values;
    }

    /** A name may itself hold dots and brackets, as the columns of a flattened table do, so every name is tried. */
    private static List<JsonNode> selectInObject(JsonNode object, String path) {
        if (object.has(path)) {
            return List.of(object.get(path));
        }
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String name = field.getKey();
            if (!path.regionMatches(true, 0, name, 0, name.length())) {
                continue;
            }
            String rest = path.substring(name.length());
            if (rest.isEmpty() || rest.startsWith("[") || rest.startsWith(".")) {
                List<JsonNode> values = select(field.getValue(), rest.startsWith(".") ? rest.substring(1) : rest);
                if (!values.equals(NOTHING)) {
                    return values;
                }
            }
        }
        return NOTHING;
    }

    @Override
    public String toString() {
        return text;
    }
}
