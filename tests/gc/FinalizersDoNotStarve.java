// flags: -Xmx16m
// stress: none
// A loop that waits for a finalizer ends, also if all its garbage is made inside the library.
import java.util.HashMap;
import java.util.Map;

public class FinalizersDoNotStarve {
    static volatile boolean isFinalized;

    static class Watched {
        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            isFinalized = true;
        }
    }

    static void dropOne() {
        isFinalized = false;
        new Watched();
    }

    public static void main(String[] args) {
        dropOne();
        while (!isFinalized) "text".toUpperCase();
        System.out.println("in a native method"); // expect: in a native method

        Map<Integer, String> map = new HashMap<>();
        dropOne();
        while (!isFinalized) {
            map.put(1, "one");
            map.remove(1);
        }
        System.out.println("in a collection"); // expect: in a collection
    }
}
