package ricochet.game.full;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ricochet.core.Cell;
import ricochet.core.Status;
import ricochet.game.Wording;
import ricochet.render.board.Picture;
import ricochet.render.board.Scene;
import ricochet.result.DisplayRow;
import ricochet.robots.Move;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.robots.Side;

/** Makes the picture of a position of the full game. */
final class PositionPicture {
    private PositionPicture() {}

    /** Shows what an earlier search found, since searching again could take long. */
    static Picture of(DisplayRow result, Wording wording) {
        Position position = PositionReader.parse(result.validBoard());
        String path = result.path();
        List<Picture.Slide> slides = path == null ? List.of() : slides(position, path);
        Map<String, Object> facts = new LinkedHashMap<>();
        if (result.lowerBound() != null && result.status() == Status.UNDECIDED) {
            facts.put("lower_bound", result.lowerBound());
        }
        facts.put("solo_moves", PositionSolver.soloMoves(position));
        if (path != null) {
            long moved = slides.stream().map(Picture.Slide::robot).distinct().count();
            facts.put("robots_moved", moved);
        }
        facts.put("canonical_id", position.canonicalId());
        Picture.Trail trail =
                new Picture.Trail(path == null ? wording.explain(result.reason()) : path, slides, List.of());
        Integer moves = path == null ? null : slides.size();
        Scene scene = scene(position);
        return new Picture(
                result.id(), scene, result.status(), result.reason(), moves, trail, facts, /* hasAxes= */ false);
    }

    private static List<Picture.Slide> slides(Position start, String path) {
        List<Picture.Slide> slides = new ArrayList<>();
        // A folder of release 1.2.0 can hold a path that slides straight back under must_turn.
        Position before = start.withMustTurn(false);
        for (Move move : Move.parse(path).orElseThrow()) {
            Position after = before.play(move);
            int robot = move.robot();
            slides.add(new Picture.Slide(
                    robot, before.robots().get(robot), after.robots().get(robot)));
            before = after;
        }
        return slides;
    }

    private static Scene scene(Position position) {
        Set<Scene.Wall> walls = new LinkedHashSet<>();
        for (int i = 0; i < position.height() * position.width(); i++) {
            Cell cell = new Cell(i / position.width(), i % position.width());
            for (Side side : List.of(Side.DOWN, Side.RIGHT)) {
                if (position.hasWall(cell, side)) {
                    walls.add(new Scene.Wall(cell, side));
                }
            }
        }
        return new Scene(
                position.height(),
                position.width(),
                position::isObstacle,
                walls,
                position.robots(),
                position.goal(),
                position.anyRobot() ? null : position.target(),
                position.mustTurn(),
                /* fullGame= */ true);
    }
}
