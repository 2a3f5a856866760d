package ricochet.game;

import java.io.StringReader;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.render.Templates;

/** The sentences in which a game is explained to people and to models. {@code wording.properties} says what each is for. */
public record Wording(Map<String, String> sentences) {
    /** The sentences that all games share, and over them those of each of these files. */
    public static Wording read(String... files) {
        Properties all = new Properties();
        Stream.concat(Stream.of("wording"), Stream.of(files))
                .map(file -> Templates.resource("/ricochet/game/" + file + ".properties"))
                .forEach(text -> Uncheck.run(() -> all.load(new StringReader(text))));
        return new Wording(
                all.stringPropertyNames().stream().collect(Collectors.toMap(name -> name, all::getProperty)));
    }

    public String get(String name) {
        return Objects.requireNonNull(sentences.get(name), name);
    }

    /** Why a record has no solution. One that has no reason either is undecided. */
    public String explain(@Nullable Reason reason) {
        return get(reason == null ? "undecided" : reason.code());
    }
}
