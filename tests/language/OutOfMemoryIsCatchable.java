// A request that the heap cannot meet throws an error that can be caught.
// flags: -Xmx16m
public class OutOfMemoryIsCatchable {
    public static void main(String[] args) {
        try {
            System.out.println(new long[10_000_000].length);
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
        System.out.println(new long[1000].length);
    }
}
// expect: java.lang.OutOfMemoryError: Java heap space
// expect: 1000
