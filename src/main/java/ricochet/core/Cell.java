package ricochet.core;

import java.io.Serializable;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) implements Serializable {}
