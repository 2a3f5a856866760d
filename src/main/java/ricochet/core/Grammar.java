package ricochet.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The patterns and words of {@code grammar.txt}, which the graders in Java and in Python share. */
final class Grammar {
    /** The code of a word that can't be part of an answer. */
    static final String REFUSED = "!";

    /** A place in a reply that shows where its reasoning or its answer stands. */
    record Landmark(Kind kind, int start, int end) {
        /** Each has a line of the same name in {@code grammar.txt}. */
        enum Kind {
            REASONING_START,
            REASONING_END,
            TAG_START,
            TAG_END,
            BOX,
            FINAL_LABEL,
            LABEL,
            POSSIBLE_LABEL,
            FIELD,
            SOLUTION_FIELD
        }
    }

    private record Rule(String name, String regex) {}

    private static final List<Rule> RULES = readRules();
    private static final List<Rule> LANDMARKS = rulesWithPrefix("@");
    private static final List<Rule> WORDS = rulesWithPrefix("=");
    private static final Pattern LANDMARK =
            compile("(?=" + pattern("landmark_initial").pattern() + ")(?:" + oneGroupEach(LANDMARKS) + ")");
    private static final Pattern WORD = compile(oneGroupEach(WORDS));
    private static final Pattern NOT_DIGITS = Pattern.compile("\\D+");

    private Grammar() {}

    /** Matches any of the lines with this name. */
    static Pattern pattern(String name) {
        return compile(RULES.stream()
                .filter(rule -> rule.name().equals(name))
                .map(Rule::regex)
                .collect(Collectors.joining("|")));
    }

    /** All the landmarks of a reply, in order. */
    static List<Landmark> landmarks(String reply) {
        List<Landmark> landmarks = new ArrayList<>();
        for (Matcher found = LANDMARK.matcher(reply); found.find(); ) {
            String name = nameOfRule(found, LANDMARKS).toUpperCase(Locale.ROOT);
            landmarks.add(new Landmark(Landmark.Kind.valueOf(name), found.start(), found.end()));
        }
        return landmarks;
    }

    /** The codes of a text's words, without the words that are ignored; only {@link #REFUSED} if any word is refused. */
    static List<String> codes(String text) {
        List<String> codes = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String code = nameOfRule(word, WORDS);
            if (code.equals(REFUSED)) {
                return List.of(REFUSED);
            } else if (code.equals("$")) {
                codes.add(word.group().toUpperCase(Locale.ROOT));
            } else if (code.endsWith("#")) {
                codes.add(code.charAt(0) + NOT_DIGITS.matcher(word.group()).replaceAll(""));
            } else if (!code.isEmpty()) {
                codes.add(code);
            }
        }
        return codes;
    }

    /** Which rule made a match of {@link #oneGroupEach}. */
    private static String nameOfRule(MatchResult match, List<Rule> rules) {
        int rule = 0;
        while (match.start(rule + 1) < 0) {
            rule++;
        }
        return rules.get(rule).name();
    }

    private static String oneGroupEach(List<Rule> rules) {
        return rules.stream().map(rule -> "(" + rule.regex() + ")").collect(Collectors.joining("|"));
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** The rules whose names start with a prefix, each named without it. */
    private static List<Rule> rulesWithPrefix(String prefix) {
        return RULES.stream()
                .filter(rule -> rule.name().startsWith(prefix))
                .map(rule -> new Rule(rule.name().substring(prefix.length()), rule.regex()))
                .toList();
    }

    private static List<Rule> readRules() {
        try (InputStream in = Objects.requireNonNull(Grammar.class.getResourceAsStream("grammar.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(" +", 2))
                    .map(parts -> new Rule(parts[0], parts[1]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
