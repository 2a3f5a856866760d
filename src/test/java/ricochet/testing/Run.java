package ricochet.testing;

import static org.assertj.core.api.Assertions.assertThat;

/** How a command ended. */
public record Run(int exitCode, String out, String err) {
    public Run succeeded() {
        assertThat(exitCode).as(err).isZero();
        return this;
    }

    /** Checks the exit code, the message, and that there is no stack trace. */
    public Run failed(int expectedCode, String... messageParts) {
        assertThat(err).contains("error: ").contains(messageParts).doesNotContain("\tat ");
        assertThat(exitCode).as(err).isEqualTo(expectedCode);
        return this;
    }
}
