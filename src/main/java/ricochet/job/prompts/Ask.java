package ricochet.job.prompts;

/** What a model is asked for. */
public enum Ask {
    /** The moves of a shortest solution. */
    PATH,
    /** Only the number of those moves. */
    COUNT
}
