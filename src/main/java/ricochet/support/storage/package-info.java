/** Paths, globs and {@code NAME=value} folders, on any file system that Hadoop has. */
@NullMarked
package ricochet.support.storage;

import org.jspecify.annotations.NullMarked;
