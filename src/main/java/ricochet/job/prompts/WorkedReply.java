package ricochet.job.prompts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import ricochet.core.Cell;
import ricochet.render.board.Picture;
import ricochet.render.board.Picture.Slide;
import ricochet.render.board.Scene;
import ricochet.robots.Side;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** A reply to train on: each move with the cell it ends on and what stops it there, or else why there is no solution. */
final class WorkedReply {
    private final Scene scene;
    private final List<Cell> robots;
    private final StringBuilder text = new StringBuilder();

    private WorkedReply(Scene scene) {
        this.scene = scene;
        this.robots = new ArrayList<>(scene.robots());
    }

    static String of(Picture picture, Ask ask) {
        Picture.Trail trail = Objects.requireNonNull(picture.trail());
        WorkedReply reply = new WorkedReply(picture.scene());
        reply.describeStart();
        Integer moves = picture.moves();
        if (moves == null) {
            reply.explainNoSolution(trail);
        } else {
            reply.describeMoves(trail.slides());
        }
        String answer = moves == null ? "-1" : ask == Ask.COUNT || moves == 0 ? moves.toString() : trail.text();
        return reply.text + "<answer>" + answer + "</answer>";
    }

    private void describeStart() {
        for (int robot = 0; robot < robots.size(); robot++) {
            text.append(name(robot) + " starts at " + name(robots.get(robot)) + ". ");
        }
        text.append("The goal is at " + name(scene.goal()) + ".\n");
    }

    private void describeMoves(List<Slide> slides) {
        int number = 0;
        for (Slide slide : slides) {
            Side side = direction(slide);
            robots.set(slide.robot(), slide.to());
            text.append(++number + ". " + name(slide.robot()) + " slides "
                    + Text.code(side) + " to " + name(slide.to()) + ", stopped by "
                    + whatStops(slide.to(), side) + ".\n");
        }
        text.append("That is the goal, reached in " + Numbers.count(number, "move") + ".\n");
        if (scene.mustTurn()) {
            text.append(name(robots.indexOf(scene.goal()))
                    + " has moved along a row and along a column, so it has turned.\n");
        }
    }

    /** Lists every stop of a single robot. Several robots have too many arrangements to list. */
    private void explainNoSolution(Picture.Trail trail) {
        if (!trail.stops().isEmpty()) {
            String stops = trail.stops().stream().map(WorkedReply::name).collect(Collectors.joining(", "));
            text.append(
                    "The robot can come to rest only at " + stops + ".\nNo slide from any of these ends on the goal");
        } else {
            String robot = scene.anyRobot() ? "a robot" : "robot " + scene.target();
            text.append("No arrangement that the robots can reach has " + robot + " on the goal");
            text.append(scene.mustTurn() ? " after it has turned" : "");
        }
        text.append(", so there is no solution.\n");
    }

    private String whatStops(Cell stop, Side side) {
        Cell next = side.of(stop);
        if (next.row() < 0 || next.row() == scene.height() || next.column() < 0 || next.column() == scene.width()) {
            return "the edge";
        } else if (scene.walls().contains(new Scene.Wall(stop, side))
                || scene.walls().contains(new Scene.Wall(next, side.opposite()))) {
            return "a wall";
        } else if (scene.isObstacle(next.row(), next.column())) {
            return "the obstacle at " + name(next);
        }
        return robots.contains(next) ? "robot " + robots.indexOf(next) : "the goal";
    }

    private static Side direction(Slide slide) {
        if (slide.from().row() == slide.to().row()) {
            return slide.to().column() < slide.from().column() ? Side.LEFT : Side.RIGHT;
        }
        return slide.to().row() < slide.from().row() ? Side.UP : Side.DOWN;
    }

    private String name(int robot) {
        return scene.fullGame() ? "Robot " + robot : "The robot";
    }

    private static String name(Cell cell) {
        return "(" + cell.row() + ", " + cell.column() + ")";
    }
}
