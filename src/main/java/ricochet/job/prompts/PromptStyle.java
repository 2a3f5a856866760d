package ricochet.job.prompts;

import java.io.Serializable;
import ricochet.core.Symbols;
import ricochet.render.Templates;

/**
 * The options of {@code prompts}, which decide what a prompt shows and asks.
 *
 * @param templateName what messages call the template
 * @param template its Mustache text
 */
public record PromptStyle(Ask ask, boolean images, Symbols symbols, String templateName, String template)
        implements Serializable {
    public static final String DEFAULT_TEMPLATE = Templates.resource("/ricochet/job/prompts/prompt.mustache");
}
