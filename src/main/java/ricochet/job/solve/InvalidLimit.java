package ricochet.job.solve;

import java.math.BigDecimal;

/** The most invalid records that a run accepts: a count, or a percentage of all records. */
public record InvalidLimit(BigDecimal value, boolean percent) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** Reads {@code 10} or {@code 0.5%}. */
    public static InvalidLimit parse(String text) {
        if (text.matches("\\d+")) {
            return new InvalidLimit(new BigDecimal(text), false);
        }
        if (text.matches("(\\d+\\.?\\d*|\\.\\d+)%")) {
            BigDecimal value = new BigDecimal(text.substring(0, text.length() - 1));
            if (value.compareTo(HUNDRED) <= 0) {
                return new InvalidLimit(value, true);
            }
        }
        throw new IllegalArgumentException(
                "expected a count such as 10 or a percentage such as 0.5%, not '" + text + "'");
    }

    boolean isExceeded(long invalid, long records) {
        BigDecimal allowed =
                percent ? value.multiply(BigDecimal.valueOf(records)).movePointLeft(2) : value;
        return BigDecimal.valueOf(invalid).compareTo(allowed) > 0;
    }

    @Override
    public String toString() {
        return value.toPlainString() + (percent ? "%" : "");
    }
}
