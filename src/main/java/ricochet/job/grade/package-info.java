/** {@code grade}: joins a model's replies to their boards, and scores them. */
@NullMarked
package ricochet.job.grade;

import org.jspecify.annotations.NullMarked;
