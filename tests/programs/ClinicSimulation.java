// A discrete-event simulation of a clinic, with inner classes for its events.
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

public class ClinicSimulation {
    enum Urgency {
        CRITICAL(25), SERIOUS(15), MINOR(6);

        final double minutes;

        Urgency(double minutes) { this.minutes = minutes; }
    }

    record Patient(int id, Urgency urgency, double arrived) {}

    static class Statistics {
        int count;
        double mean, squares, worst = Double.NEGATIVE_INFINITY;

        void add(double sample) {
            double delta = sample - mean;
            mean += delta / ++count;
            squares += delta * (sample - mean);
            worst = Math.max(worst, sample);
        }

        @Override
        public String toString() {
            return String.format("n=%3d mean=%6.2f sd=%6.2f worst=%6.1f", count, mean, Math.sqrt(squares / (count - 1)), worst);
        }
    }

    private abstract class Event implements Comparable<Event>, Runnable {
        final double time;
        final long sequence = scheduled++;

        Event(double delay) {
            time = now + delay;
            agenda.add(this);
        }

        @Override
        public int compareTo(Event other) {
            return time != other.time ? Double.compare(time, other.time) : Long.compare(sequence, other.sequence);
        }
    }

    private class Arrival extends Event {
        Arrival() { super(exponential(6)); }

        @Override
        public void run() {
            int roll = random.nextInt(10);
            waiting.offer(new Patient(++patients, Urgency.values()[roll < 1 ? 0 : roll < 4 ? 1 : 2], time));
            if (now < TimeUnit.HOURS.toMinutes(12)) new Arrival();
            callNext();
        }
    }

    private final Random random = new Random(2024);
    private final Queue<Event> agenda = new PriorityQueue<>();
    private final Queue<Patient> waiting = new PriorityQueue<>(Comparator.comparing(Patient::urgency).thenComparingInt(Patient::id));
    private final Map<Urgency, Statistics> waits = new TreeMap<>();
    private double now;
    private long scheduled;
    private int freeDoctors, patients;

    ClinicSimulation(int doctors) { freeDoctors = doctors; }

    private double exponential(double mean) { return -mean * Math.log(1 - random.nextDouble()); }

    private void callNext() {
        while (freeDoctors > 0 && !waiting.isEmpty()) {
            final Patient patient = waiting.remove();
            freeDoctors--;
            waits.computeIfAbsent(patient.urgency(), urgency -> new Statistics()).add(now - patient.arrived());
            new Event(exponential(patient.urgency().minutes)) {
                @Override
                public void run() {
                    ClinicSimulation.this.freeDoctors++;
                    callNext();
                }
            };
        }
    }

    void run() {
        new Arrival();
        for (Event event; (event = agenda.poll()) != null; event.run()) now = event.time;
        System.out.printf("closed at %02d:%02d after %d patients%n", 8 + (int) now / 60, Math.round(now) % 60, patients);
        waits.forEach((urgency, statistics) -> System.out.printf("  %-8s %s%n", urgency, statistics));
    }

    public static void main(String[] args) {
        for (int doctors = 2; doctors <= 4; doctors++) {
            System.out.print(doctors + " doctors: ");
            new ClinicSimulation(doctors).run();
        }
    }
}
