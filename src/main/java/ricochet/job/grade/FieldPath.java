package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names a place in a JSON record, such as {@code response.choices[0].message}. Names match in any letter case,
 * {@code [N]} takes one element of a list, and {@code [*]} takes every element.
 */
record FieldPath(String text) implements Serializable {
    private static final Pattern INDEX = Pattern.compile("\\[(\\*|\\d{1,9})]\\.?");

    /** A value, and the place of the object or list that it was looked for in. The record itself has no parent. */
    record Place(JsonNode value, @Nullable Place parent) {
        private List<Place> nothing() {
            return List.of(new Place(MissingNode.getInstance(), this));
        }
    }

    /** The values that the path leads to. The list is never empty: a missing node stands for each value that is not there. */
    List<Place> select(JsonNode record) {
        return select(new Place(record, null), text);
    }

    boolean isIn(JsonNode record) {
        return hasValue(select(record));
    }

    private static boolean hasValue(List<Place> places) {
        return places.stream().anyMatch(place -> !place.value.isMissingNode());
    }

    private static List<Place> select(Place place, String path) {
        if (path.isEmpty()) {
            return List.of(place);
        }
        return place.value.isArray() ? selectInList(place, path) : selectInObject(place, path);
    }

    private static List<Place> selectInList(Place list, String path) {
        Matcher index = INDEX.matcher(path);
        if (!index.lookingAt() || list.value.isEmpty()) {
            return list.nothing();
        }
        String rest = path.substring(index.end());
        if (!index.group(1).equals("*")) {
            return select(new Place(list.value.path(Integer.parseInt(index.group(1))), list), rest);
        }
        List<Place> places = new ArrayList<>();
        list.value.forEach(element -> places.addAll(select(new Place(element, list), rest)));
        return places;
    }

    /** A name may itself hold dots and brackets, as the columns of a flattened table do, so every name is tried. */
    private static List<Place> selectInObject(Place object, String path) {
        if (object.value.has(path)) {
            return List.of(new Place(object.value.get(path), object));
        }
        List<Place> places = object.nothing();
        for (Map.Entry<String, JsonNode> field : object.value.properties()) {
            String name = field.getKey();
            if (!path.regionMatches(true, 0, name, 0, name.length())) {
                continue;
            }
            String rest = path.substring(name.length());
            if (rest.isEmpty() || rest.startsWith("[") || rest.startsWith(".")) {
                places = select(new Place(field.getValue(), object), rest.startsWith(".") ? rest.substring(1) : rest);
                if (hasValue(places)) {
                    break;
                }
            }
        }
        return places;
    }

    @Override
    public String toString() {
        return text;
    }
}
