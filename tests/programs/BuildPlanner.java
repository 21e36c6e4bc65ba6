// Orders build tasks by their dependencies, and dies of an uncaught exception when it meets a cycle.
// exit: 1
// stderr: Exception in thread "main" BuildPlanner$PlanException: cannot plan release
// stderr: Caused by: java.lang.IllegalStateException: cycle: package -> test -> compile -> generate -> package
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class BuildPlanner {
    static class PlanException extends RuntimeException {
        PlanException(String goal, Throwable cause) { super("cannot plan " + goal, cause); }
    }

    record Task(String name, int seconds, Set<String> needs) {}

    private static final String BUILD_FILE = """
            fetch    4
            generate 2 fetch
            compile  9 generate fetch
            docs     6 generate
            lint     3 fetch
            test    12 compile
            package  2 test docs
            release  1 package lint
            """;

    private final Map<String, Task> tasks = new LinkedHashMap<>();
    private final Map<String, Integer> finishTimes = new HashMap<>();
    private int depth;

    private class Section implements AutoCloseable {
        Section(String title) {
            log(title + " {");
            depth++;
        }

        @Override
        public void close() {
            --depth;
            log("}");
        }
    }

    BuildPlanner(String description) {
        for (String line : description.split("\n")) {
            List<String> words = Arrays.asList(line.split("\\s+"));
            tasks.put(words.get(0), new Task(words.get(0), Integer.valueOf(words.get(1)), new TreeSet<>(words.subList(2, words.size()))));
        }
    }

    private void log(Object message) { System.out.println("  ".repeat(depth) + message); }

    private int finishTime(String name, LinkedList<String> path) {
        Integer known = finishTimes.get(name);
        if (known != null) return known;
        if (path.contains(name)) {
            throw new IllegalStateException("cycle: " + String.join(" -> ", path.subList(path.indexOf(name), path.size())) + " -> " + name);
        }
        path.addLast(name);
        try {
            int start = 0;
            for (String need : ((TreeSet<String>) tasks.get(name).needs()).descendingSet()) start = Math.max(start, finishTime(need, path));
            finishTimes.put(name, start += tasks.get(name).seconds());
            return start;
        } finally {
            path.removeLast();
        }
    }

    void plan(String goal) {
        finishTimes.clear();
        try (Section section = new Section("plan " + goal)) {
            log("takes " + finishTime(goal, new LinkedList<>()) + " s: " + finishTimes);
            Set<String> done = new HashSet<>(), left = new TreeSet<>(finishTimes.keySet());
            for (int wave = 1; !left.isEmpty(); wave++) {
                List<String> ready = new ArrayList<>(left);
                ready.removeIf(name -> !done.containsAll(tasks.get(name).needs()));
                try (var inner = new Section("wave " + wave)) {
                    ready.forEach(name -> log(tasks.get(name)));
                }
                done.addAll(ready);
                left.removeAll(ready);
            }
        } catch (IllegalStateException e) {
            throw new PlanException(goal, e);
        }
    }

    public static void main(String[] args) {
        BuildPlanner planner = new BuildPlanner(BUILD_FILE);
        planner.plan("release");
        planner.tasks.get("generate").needs().add("package");
        planner.plan("release");
    }
}
