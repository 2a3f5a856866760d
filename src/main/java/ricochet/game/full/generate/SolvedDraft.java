package ricochet.game.full.generate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ricochet.core.Cell;
import ricochet.game.generate.Dice;
import ricochet.robots.Move;
import ricochet.robots.Position;
import ricochet.robots.Side;

/** A draft with a path to its goal, and the edits that keep the path's length. None looks for a shorter path. */
record SolvedDraft(PositionDraft draft, List<Move> path) {
    private static final int CORNERS_TRIED = 100;

    /** Only the barriers that end a move. */
    SolvedDraft bare() {
        return new SolvedDraft(draft.with(List.copyOf(backstops().keySet())), path);
    }

    /** One more barrier, from the stock or new, which spoils a shortcut. */
    Optional<SolvedDraft> cutOff(List<Move> shortcut, List<Barrier> stock, Dice dice) {
        Stream<Barrier> fresh = Stream.generate(() -> Barrier.corner(draft.height(), draft.width(), dice));
        return Stream.concat(stock.stream(), fresh.limit(CORNERS_TRIED))
                .filter(draft::hasRoomFor)
                .map(draft::with)
                .filter(closed -> !closed.isSolvedBy(shortcut) && closed.isSolvedBy(path))
                .findFirst()
                .map(closed -> new SolvedDraft(closed, path));
    }

    /** Ways to add a robot that ends a move: in place of a barrier, or else of a new first move. */
    List<SolvedDraft> withOneMoreRobot(Dice dice) {
        List<SolvedDraft> ways = new ArrayList<>();
        backstops().forEach((barrier, behind) -> {
            if (draft.isFree(behind)) {
                ways.add(new SolvedDraft(draft.without(barrier).withNewRobot(behind), path));
            }
        });
        List<SolvedDraft> openings = new ArrayList<>();
        for (SolvedDraft shorter : withHeadStart()) {
            for (int robot = 0; robot < draft.robots().size(); robot++) {
                for (Side direction : Side.values()) {
                    shorter.openedBy(new Move(robot, direction), dice).ifPresent(openings::add);
                }
            }
        }
        ways.addAll(dice.shuffled(openings));
        ways.removeIf(way -> !way.draft.isSolvedBy(way.path));
        return ways;
    }

    /** For each robot that moves, the path without its first move, which starts it where that ends. */
    private List<SolvedDraft> withHeadStart() {
        List<SolvedDraft> shorter = new ArrayList<>();
        List<Position> positions = draft.position().play(path);
        for (int step = 0; step < path.size(); step++) {
            int robot = path.get(step).robot();
            Cell stop = positions.get(step + 1).robots().get(robot);
            if (path.stream().limit(step).noneMatch(move -> move.robot() == robot) && draft.isFree(stop)) {
                List<Move> rest = new ArrayList<>(path);
                rest.remove(step);
                shorter.add(new SolvedDraft(draft.withRobot(robot, stop), rest));
            }
        }
        return shorter;
    }

    /** A robot starts farther back, and a new one stops its first move where it stands now. */
    private Optional<SolvedDraft> openedBy(Move first, Dice dice) {
        Cell stop = draft.robots().get(first.robot());
        Side back = first.direction().opposite();
        List<Cell> starts = Stream.iterate(stop, cell -> draft.isOpen(cell, back), back::of)
                .map(back::of)
                .filter(draft::isFree)
                .toList();
        Cell backstop = first.direction().of(stop);
        if (starts.isEmpty() || !draft.isOpen(stop, first.direction()) || !draft.isFree(backstop)) {
            return Optional.empty();
        }
        PositionDraft earlier =
                draft.withRobot(first.robot(), dice.oneOf(starts)).withNewRobot(backstop);
        return earlier.isSolvedBy(path)
                ? Optional.empty()
                : Optional.of(new SolvedDraft(
                        earlier, Stream.concat(Stream.of(first), path.stream()).toList()));
    }

    /** The barriers that end a move, each with the cell behind it. */
    private Map<Barrier, Cell> backstops() {
        Map<Barrier, Cell> backstops = new LinkedHashMap<>();
        Position position = draft.position();
        for (Move move : path) {
            position = position.play(move);
            Cell stop = position.robots().get(move.robot());
            draft.barriers().stream()
                    .filter(barrier -> barrier.stops(stop, move.direction()))
                    .forEach(barrier -> backstops.put(barrier, move.direction().of(stop)));
        }
        return backstops;
    }
}
