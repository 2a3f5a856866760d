package ricochet.support;

import java.util.Locale;

/** Numbers for people, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    public static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String tenths(double number) {
        return String.format(Locale.ROOT, "%,.1f", number);
    }

    /** Such as {@code 1 move} or {@code 1,200 moves}. */
    public static String count(long number, String noun) {
        return whole(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A share that is not quite none or all never reads as one of them. */
    public static String percent(long part, long whole) {
        double percent = whole == 0 ? 0 : 100.0 * part / whole;
        if (part > 0 && percent < 0.05) {
            return "<0.1%";
        }
        return part < whole && percent >= 99.95 ? ">99.9%" : tenths(percent) + "%";
    }
}
