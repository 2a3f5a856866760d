/** Opens the tables of one or many finished folders in Spark SQL. */
@NullMarked
package ricochet.folder.open;

import org.jspecify.annotations.NullMarked;
