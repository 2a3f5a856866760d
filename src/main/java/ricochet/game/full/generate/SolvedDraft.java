package ricochet.game.full.generate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ricochet.core.Cell;
import ricochet.game.generate.SeededRandom;
import ricochet.robots.Move;
import ricochet.robots.Position;
import ricochet.robots.Side;

/** A draft with a path to its goal, and the edits that keep the path's length. No edit checks for a shorter path. */
record SolvedDraft(PositionDraft draft, List<Move> path) {
    private static final int CORNERS_TRIED = 100;

    /** This draft with only the barriers that end a move of the path. */
    SolvedDraft withOnlyUsedBarriers() {
        return new SolvedDraft(draft.with(List.copyOf(backstops().keySet())), path);
    }

    /** Adds one barrier, spare or new, that blocks a shortcut and leaves the path as it is. */
    Optional<SolvedDraft> blockShortcut(List<Move> shortcut, List<Barrier> spareBarriers, SeededRandom random) {
        Stream<Barrier> fresh = Stream.generate(() -> Barrier.corner(draft.height(), draft.width(), random));
        return Stream.concat(spareBarriers.stream(), fresh.limit(CORNERS_TRIED))
                .filter(draft::hasRoomFor)
                .map(draft::with)
                .filter(blocked -> !blocked.isSolvedBy(shortcut) && blocked.isSolvedBy(path))
                .findFirst()
                .map(blocked -> new SolvedDraft(blocked, path));
    }

    /** Ways to add a robot that ends a move. It either replaces a barrier, or ends a new first move of the path. */
    List<SolvedDraft> withOneMoreRobot(SeededRandom random) {
        List<SolvedDraft> ways = new ArrayList<>();
        backstops().forEach((barrier, behind) -> {
            if (draft.isFree(behind)) {
                ways.add(new SolvedDraft(draft.without(barrier).withNewRobot(behind), path));
            }
        });
        List<SolvedDraft> openings = new ArrayList<>();
        Position layout = draft.position();
        for (SolvedDraft shorter : withoutAFirstMove()) {
            for (int robot = 0; robot < draft.robots().size(); robot++) {
                for (Side direction : Side.values()) {
                    shorter.withNewFirstMove(new Move(robot, direction), layout, random)
                            .ifPresent(openings::add);
                }
            }
        }
        ways.addAll(random.shuffled(openings));
        ways.removeIf(way -> !way.draft.isSolvedBy(way.path));
        return ways;
    }

    /**
     * For each robot that moves, a draft in which it starts where its first move ended, and a path without that move.
     */
    private List<SolvedDraft> withoutAFirstMove() {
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

    /** Starts a robot farther back, and adds a new robot that ends its first move where it stands now. */
    private Optional<SolvedDraft> withNewFirstMove(Move first, Position layout, SeededRandom random) {
        Cell stop = draft.robots().get(first.robot());
        Side back = first.direction().opposite();
        Cell farthest = slideAlone(layout, stop, back);
        List<Cell> starts = Stream.iterate(stop, cell -> !cell.equals(farthest), back::of)
                .map(back::of)
                .filter(draft::isFree)
                .toList();
        Cell backstop = first.direction().of(stop);
        boolean stopsAnyway = slideAlone(layout, stop, first.direction()).equals(stop);
        if (starts.isEmpty() || stopsAnyway || !draft.isFree(backstop)) {
            return Optional.empty();
        }
        PositionDraft earlier =
                draft.withRobot(first.robot(), random.oneOf(starts)).withNewRobot(backstop);
        List<Move> longer = Stream.concat(Stream.of(first), path.stream()).toList();
        return earlier.isSolvedBy(path) ? Optional.empty() : Optional.of(new SolvedDraft(earlier, longer));
    }

    /** Where a slide ends among the walls of a position, with no other robot on the board. */
    private static Cell slideAlone(Position layout, Cell from, Side direction) {
        Position alone = layout.with(List.of(from), layout.goal());
        return alone.play(new Move(0, direction)).robots().get(0);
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
