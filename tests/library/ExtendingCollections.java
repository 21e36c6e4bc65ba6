// A subclass sees the JDK's calls to its overrides, and none of the library's own names.
import java.util.*;

public class ExtendingCollections {
    record Node(String name) {}

    static class Counted extends HashSet<String> {
        int adds;

        public boolean add(String element) {
            adds++;
            return super.add(element);
        }
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) {
            return index * index;
        }

        public int size() {
            return 5;
        }
    }

    static class Bag extends ArrayList<String> {
        String label = "bag";
    }

    static class Index extends LinkedHashMap<String, Integer> {
        String label = "index";
    }

    static Map<String, Node> cache(int size) {
        return new LinkedHashMap<String, Node>(16, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<String, Node> eldest) {
                Node oldest = eldest.getValue();
                return oldest != null && size() > size;
            }

            void added() {
                throw new AssertionError("overrides nothing");
            }
        };
    }

    public static void main(String[] args) {
        Counted counted = new Counted();
        counted.addAll(List.of("a", "b", "a"));
        System.out.println(counted.adds + " " + counted); // expect: 3 [a, b]

        List<Integer> squares = new Squares();
        System.out.println(squares.subList(1, 4).reversed() + " " + squares.indexOf(9)); // expect: [9, 4, 1] 3

        Map<String, Node> cache = cache(2);
        for (String name : "a b a c".split(" ")) cache.computeIfAbsent(name, Node::new);
        System.out.println(cache.keySet()); // expect: [a, c]

        Bag bag = new Bag();
        bag.add("x");
        Bag bagCopy = (Bag) bag.clone();
        bagCopy.add("y");
        System.out.println(bag + " " + bagCopy + " " + bagCopy.label); // expect: [x] [x, y] bag

        Index index = new Index();
        index.put("z", 1);
        Index indexCopy = (Index) index.clone();
        indexCopy.put("a", 2);
        System.out.println(index + " " + indexCopy + " " + indexCopy.label); // expect: {z=1} {z=1, a=2} index
    }
}
