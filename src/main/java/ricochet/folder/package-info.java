/** What an output folder is: its layout, its tables and its manifest, and how finished folders are found. */
@NullMarked
package ricochet.folder;

import org.jspecify.annotations.NullMarked;
