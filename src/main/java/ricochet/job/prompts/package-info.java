/** {@code prompts}: turns the boards of finished folders into a dataset of prompts for language models. */
@NullMarked
package ricochet.job.prompts;

import org.jspecify.annotations.NullMarked;
