/**
 * {@code census}: solves every board of one size, and writes the counts and the hardest boards as a folder.
 *
 * <p>A <em>layout</em> is a set of obstacles, without the robot and the goal. {@code Layouts} numbers them, so that
 * tasks can share them out. {@code Symmetries} picks one layout to stand for its rotations and reflections, and {@code
 * LayoutSolver} solves all the boards of that layout at once. {@code Census} joins these three into the work of a task,
 * and only {@code CensusJob} uses Spark.
 */
@NullMarked
package ricochet.job.census;

import org.jspecify.annotations.NullMarked;
