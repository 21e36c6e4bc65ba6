// An event simulation on the library's queues and maps, with enums, records and comparators.
import java.util.*;

public class Airport {
    static final int ROUNDS = 150_000;

    enum Phase { APPROACH, LANDING, BOARDING, DEPARTURE }

    record Flight(String code, int passengers) {}

    record Event(long time, Phase phase, Flight flight) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            return time != other.time ? Long.compare(time, other.time) : phase.compareTo(other.phase);
        }
    }

    private final PriorityQueue<Event> agenda = new PriorityQueue<>();
    private final Deque<Integer> freeGates = new ArrayDeque<>();
    private final Map<Flight, Integer> gates = new HashMap<>();
    private final TreeMap<Integer, Long> delays = new TreeMap<>();
    private final Random random = new Random(5);
    private long carried;

    void follow(Event event, Phase phase, int longestWait) {
        agenda.add(new Event(event.time() + 1 + random.nextInt(longestWait), phase, event.flight()));
    }

    void handle(Event event) {
        switch (event.phase()) {
            case APPROACH -> follow(event, freeGates.size() > 2 ? Phase.LANDING : Phase.APPROACH, 20);
            case LANDING -> {
                Integer gate = freeGates.pollFirst();
                if (gate != null) gates.put(event.flight(), gate);
                follow(event, gate == null ? Phase.APPROACH : Phase.BOARDING, 40);
            }
            case BOARDING -> {
                carried += event.flight().passengers();
                delays.merge((int) (event.time() % 500), 1L, Long::sum);
                follow(event, Phase.DEPARTURE, 30);
            }
            case DEPARTURE -> freeGates.addLast(gates.remove(event.flight()));
        }
    }

    public static void main(String[] args) {
        Airport airport = new Airport();
        for (int gate = 0; gate < 60; gate++) airport.freeGates.add(gate);
        for (int minute = 0; minute < ROUNDS; minute++) {
            airport.agenda.add(new Event(minute, Phase.APPROACH, new Flight("DM" + minute, 80 + minute % 150)));
            while (airport.agenda.peek().time() < minute) airport.handle(airport.agenda.poll());
        }
        System.out.println(airport.carried + " " + airport.delays.firstEntry() + " " + airport.gates.size());
    }
}
