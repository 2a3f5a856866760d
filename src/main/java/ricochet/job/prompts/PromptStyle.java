package ricochet.job.prompts;

import java.io.Serializable;
import ricochet.core.Symbols;

/**
 * How boards are put to a model.
 *
 * @param templateName what messages call the template
 * @param template its Mustache text
 */
public record PromptStyle(Ask ask, boolean images, Symbols symbols, String templateName, String template)
        implements Serializable {

    public static final String DEFAULT_TEMPLATE = """
            Solve this sliding-robot puzzle. The board has {{height}} rows and {{width}} columns.

            {{board}}

            {{rules}}

            {{question}}
            """;
}
