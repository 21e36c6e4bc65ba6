// A graph whose edges go anywhere, so that tracing it misses the cache at every step.
// megabytes: 32 young, 128 old
public class RandomGraph {
    static final class Vertex {
        Vertex first;
        Vertex second;
        int value;
    }

    static long random = 1;

    static int below(int limit) {
        random = random * 6364136223846793005L + 1442695040888963407L;
        return (int) ((random >>> 33) % limit);
    }

    static Vertex graph(int size) {
        Vertex[] vertices = new Vertex[size];
        for (int i = 0; i < size; i++) {
            vertices[i] = new Vertex();
            vertices[i].value = i;
        }
        for (Vertex vertex : vertices) {
            vertex.first = vertices[below(size)];
            vertex.second = vertices[below(size)];
        }
        return vertices[0];
    }

    static long walk(Vertex vertex) {
        long sum = 0;
        for (int step = 0; step < 10_000; step++) {
            sum += vertex.value;
            vertex = below(2) == 0 ? vertex.first : vertex.second;
        }
        return sum;
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Vertex old = graph(2_000_000 * scale);

        long sum = 0;
        for (int round = 1; round <= 40; round++) {
            sum += walk(graph(200_000));
            if (round % 10 == 0) System.gc();
        }
        System.out.println(sum + walk(old));
    }
}
