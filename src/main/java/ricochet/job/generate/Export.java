package ricochet.job.generate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.result.SolvedPuzzle;

/** The forms in which {@code generate} also writes its boards, for other programs and for {@code solve}. */
public enum Export {
    JSONL(".jsonl") {
        @Override
        void write(OutputStream out, Entry entry, Symbols symbols, @Nullable String split) throws IOException {
            SolvedPuzzle finding = entry.finding();
            Tier tier = finding.tier();
            try (JsonGenerator json = JSON.createGenerator(out)) {
                json.writeStartObject();
                json.writeStringField("id", entry.id());
                entry.writeBoard(json, symbols);
                json.writeObjectField("moves", finding.moves());
                json.writeStringField("path", finding.path());
                if (entry instanceof Entry.OfSolo) {
                    json.writeStringField("tier", tier == null ? null : tier.code());
                }
                if (split != null) {
                    json.writeStringField("split", split);
                }
                json.writeEndObject();
                json.writeRaw('\n');
            }
        }
    },
    /** Not for the full game, whose walls it can't draw. */
    TEXT(".txt") {
        @Override
        void write(OutputStream out, Entry entry, Symbols symbols, @Nullable String split) throws IOException {
            List<String> rows = ((Entry.OfSolo) entry).board().rows(symbols);
            String text = "; " + entry.id() + "\n" + String.join("\n", rows) + "\n\n";
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    };

    private static final JsonFactory JSON = new JsonFactory()
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);

    final String extension;

    Export(String extension) {
        this.extension = extension;
    }

    abstract void write(OutputStream out, Entry entry, Symbols symbols, @Nullable String split) throws IOException;
}
