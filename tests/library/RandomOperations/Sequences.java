import java.util.*;
import java.util.function.Supplier;

/** Lists, deques and priority queues. */
class Sequences {
    static void run(int rounds) {
        lists("ArrayList", ArrayList::new, rounds);
        lists("LinkedList", LinkedList::new, rounds);
        lists("SubList", () -> new ArrayList<>(List.of(1, 2, 3, 4, 5)).subList(1, 5).subList(1, 3), rounds);
        deques("ArrayDeque", ArrayDeque::new, rounds);
        deques("LinkedList as a deque", LinkedList::new, rounds);
        deques("reversed ArrayDeque", () -> new ArrayDeque<Integer>().reversed(), rounds);
        deques("reversed LinkedList", () -> new LinkedList<Integer>().reversed(), rounds);
        heaps(rounds);
        sorts(rounds);
    }

    static void lists(String name, Supplier<List<Integer>> create, int rounds) {
        Trial trial = new Trial(name);
        for (int round = 0; round < rounds; round++) {
            List<Integer> list = create.get();
            for (int step = 0; step < 150; step++) trial.step(22, choice -> onList(trial, list, choice), list);
        }
        trial.report();
    }

    static Object onList(Trial trial, List<Integer> list, int choice) {
        int index = trial.below(list.size() + 3) - 1;
        int other = trial.below(list.size() + 2);
        Integer value = trial.below(30);
        return switch (choice) {
            case 0 -> list.get(index);
            case 1 -> list.set(index, value);
            case 2 -> list.remove(index);
            case 3 -> list.remove(value);
            case 4 -> Trial.done(() -> list.add(index, value));
            case 5 -> list.addAll(index, List.of(value, other, 7));
            case 6 -> list.indexOf(value) + " " + list.lastIndexOf(value) + " " + list.hashCode();
            case 7 -> list.removeIf(element -> element % 11 == value);
            case 8 -> list.subList(index, other);
            case 9 -> Trial.done(() -> list.subList(other, other + 2).clear());
            case 10 -> trial.coin() ? list.removeFirst() : list.removeLast();
            case 11 -> list.getFirst() + " " + list.getLast() + " " + list.reversed();
            case 12 -> Trial.done(() -> Collections.shuffle(list, trial.random));
            case 13 -> Trial.done(() -> list.sort(Comparator.comparingInt(element -> element % 5)));
            case 14 -> Trial.done(() -> Collections.rotate(list, index - other));
            case 15 -> Trial.done(() -> Collections.reverse(list));
            case 16 -> walkBothWays(trial, list.listIterator(other));
            case 17 -> removeSome(trial, list.iterator());
            case 18 -> Collections.min(list) + " " + Collections.binarySearch(list, value);
            default -> list.add(value);
        };
    }

    static Object walkBothWays(Trial trial, ListIterator<Integer> cursor) {
        for (int step = 0; step < 8; step++) {
            trial.record("cursor", () -> switch (trial.below(5)) {
                case 0 -> cursor.hasNext() ? cursor.next() : "end";
                case 1 -> cursor.hasPrevious() ? cursor.previous() : "start";
                case 2 -> Trial.done(cursor::remove);
                case 3 -> Trial.done(() -> cursor.set(99));
                default -> Trial.done(() -> cursor.add(77));
            });
        }
        return cursor.nextIndex();
    }

    static Object removeSome(Trial trial, Iterator<?> elements) {
        StringBuilder seen = new StringBuilder();
        while (elements.hasNext()) {
            seen.append(elements.next()).append(' ');
            if (trial.below(12) == 0) elements.remove();
        }
        return seen;
    }

    static void deques(String name, Supplier<Deque<Integer>> create, int rounds) {
        Trial trial = new Trial(name);
        for (int round = 0; round < rounds; round++) {
            Deque<Integer> deque = create.get();
            for (int step = 0; step < 150; step++) trial.step(20, choice -> onDeque(trial, deque, choice), deque);
        }
        trial.report();
    }

    static Object onDeque(Trial trial, Deque<Integer> deque, int choice) {
        Integer value = trial.below(40);
        return switch (choice) {
            case 0 -> trial.coin() ? deque.poll() : deque.pollLast();
            case 1 -> trial.coin() ? deque.pop() : deque.removeLast();
            case 2 -> deque.peek() + " " + deque.peekLast() + " " + deque.size() + " " + deque.element();
            case 3 -> trial.coin() ? deque.remove(value) : deque.removeLastOccurrence(value);
            case 4 -> removeSome(trial, trial.coin() ? deque.iterator() : deque.descendingIterator());
            case 5 -> deque.removeAll(List.of(value, 3));
            case 6, 7, 8, 9, 10, 11 -> deque.offerFirst(value);
            default -> deque.add(value);
        };
    }

    static void heaps(int rounds) {
        Trial trial = new Trial("PriorityQueue");
        for (int round = 0; round < rounds; round++) {
            Queue<Integer> queue = new PriorityQueue<>(Comparator.comparingInt(element -> element / 4));
            for (int step = 0; step < 200; step++) {
                Integer value = trial.below(100);
                trial.step(16, choice -> switch (choice) {
                    case 0 -> queue.poll();
                    case 1 -> queue.remove(value);
                    case 2 -> removeSome(trial, queue.iterator());
                    case 3 -> queue.removeIf(element -> element % 17 == value % 17);
                    case 4 -> new PriorityQueue<>(new ArrayList<>(queue));
                    default -> queue.add(value);
                }, queue);
            }
        }
        trial.report();
    }

    static void sorts(int rounds) {
        Trial trial = new Trial("stable sorts");
        for (int round = 0; round < 3 * rounds; round++) {
            Integer[] values = new Integer[trial.below(300)];
            int slope = trial.below(3) - 1;
            Arrays.setAll(values, index -> slope * index * 8 + trial.below(64));
            Arrays.sort(values, values.length / 7, values.length, Comparator.comparingInt(value -> value / 8));
            trial.record("sorted", () -> Arrays.toString(values));
        }
        trial.report();
    }
}
