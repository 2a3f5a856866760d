package ricochet.read.record;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import ricochet.support.Json;

/** Explains a record that lacks the board field. */
public final class MissingBoard {
    static final String IF_A_TABLE = "; if this is a whole table, write it one record a line, as with"
            + " to_json(orient=\"records\", lines=True) or jq -c '.levels[]'";

    private MissingBoard() {}

    /** Stands for the board of the record between these indexes, whose syntax is known to be right. */
    public static WrittenBoard of(byte[] bytes, int from, int to, String boardField) {
        byte[] record = Arrays.copyOfRange(bytes, from, to);
        return new WrittenBoard.Absent(() -> Uncheck.get(() -> explain(record, boardField)));
    }

    private static String explain(byte[] record, String boardField) throws IOException {
        try (JsonParser parser = Json.factory().createParser(record)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                return "the record is " + RecordMessages.kind(first) + "; expected an object or an array of rows";
            }
            List<String> names = new ArrayList<>();
            addNames(parser, "", names);
            return "the record has no field " + RecordMessages.quote(boardField) + " (it has "
                    + (names.isEmpty() ? "none" : RecordMessages.list(names))
                    + "); name the board's with --board-field" + IF_A_TABLE;
        }
    }

    /** Adds the fields that are not objects, with the dotted names that {@code --board-field} takes. */
    private static void addNames(JsonParser parser, String prefix, List<String> names) throws IOException {
        while (names.size() <= RecordMessages.MAX_NAMES && parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = prefix + RecordMessages.shorten(parser.currentName());
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                addNames(parser, name + ".", names);
            } else {
                names.add(name);
                parser.skipChildren();
            }
        }
    }
}
