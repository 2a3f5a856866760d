package ricochet.read.record;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import ricochet.game.Game;
import ricochet.support.Failure;

/**
 * What is to be read of each record.
 *
 * @param timeZone for kept timestamps that name none
 */
public record ReadSettings(Game game, ReadOptions options, List<KeptField> kept, String timeZone)
        implements Serializable {

    public ReadSettings {
        if (!game.fields().isEmpty() && (options.robotField() != null || options.goalField() != null)) {
            throw Failure.usage(
                    "--robot-field and --goal-field are for one robot; a position has the fields robots and goal");
        }
    }

    public static ReadSettings of(Game game, ReadOptions options, List<KeptField> kept, Configuration conf) {
        return new ReadSettings(
                game,
                options,
                kept,
                conf.get("spark.sql.session.timeZone", ZoneId.systemDefault().getId()));
    }

    public ReadSettings as(Format format) {
        return new ReadSettings(game, options.withFormat(format), kept, timeZone);
    }

    /** The options under which a record has the game's fields, and then the kept ones. */
    public ReadOptions withAllFields() {
        return options.withKeep(kept.stream().map(KeptField::field).toList()).withPuzzleFields(game.fields());
    }
}
