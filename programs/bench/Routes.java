// Lists, maps, sets and queues: shortest paths and reachability in a random road network.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

public class Routes {
    static final int ROUNDS = 170;
    static final int TOWNS = 2000;

    record Road(int to, int length) {}

    record Arrival(int town, int distance) implements Comparable<Arrival> {
        @Override
        public int compareTo(Arrival other) { return Integer.compare(distance, other.distance); }
    }

    private final Map<Integer, List<Road>> roads = new HashMap<>();

    void connect(int from, int to, int length) {
        roads.computeIfAbsent(from, town -> new ArrayList<>()).add(new Road(to, length));
        roads.computeIfAbsent(to, town -> new ArrayList<>()).add(new Road(from, length));
    }

    Map<Integer, Integer> distancesFrom(int start) {
        Map<Integer, Integer> distances = new HashMap<>();
        PriorityQueue<Arrival> frontier = new PriorityQueue<>();
        frontier.add(new Arrival(start, 0));
        while (!frontier.isEmpty()) {
            Arrival arrival = frontier.poll();
            if (distances.containsKey(arrival.town())) continue;
            distances.put(arrival.town(), arrival.distance());
            for (Road road : roads.get(arrival.town())) {
                if (!distances.containsKey(road.to())) frontier.add(new Arrival(road.to(), arrival.distance() + road.length()));
            }
        }
        return distances;
    }

    int reachableByShortRoads(int start, int longest) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> waiting = new ArrayDeque<>();
        seen.add(start);
        waiting.add(start);
        while (!waiting.isEmpty()) {
            for (Road road : roads.get(waiting.poll())) {
                if (road.length() <= longest && seen.add(road.to())) waiting.add(road.to());
            }
        }
        return seen.size();
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        Routes network = new Routes();
        for (int town = 0; town < TOWNS; town++) {
            network.connect(town, (town + 1) % TOWNS, 1 + random.nextInt(100));
            network.connect(town, random.nextInt(TOWNS), 1 + random.nextInt(100));
        }
        long reachable = 0;
        TreeMap<Integer, Integer> histogram = new TreeMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            int start = random.nextInt(TOWNS);
            for (int distance : network.distancesFrom(start).values()) histogram.merge(distance / 50, 1, Integer::sum);
            reachable += network.reachableByShortRoads(start, 70);
        }
        System.out.println(histogram);
        System.out.println("reachable " + reachable);
    }
}
