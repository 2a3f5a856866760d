/** Lists the input files, cuts them into tasks, and reads the records of each task. */
@NullMarked
package ricochet.read.files;

import org.jspecify.annotations.NullMarked;
