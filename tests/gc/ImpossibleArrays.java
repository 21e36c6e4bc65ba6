// flags: -Xmx16m
public class ImpossibleArrays {
    static void attempt(int length) {
        try {
            System.out.println(new long[length].length);
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        attempt(Integer.MAX_VALUE); // expect: Requested array size exceeds VM limit
        attempt(Integer.MAX_VALUE - 2); // expect: Java heap space
        attempt(1000); // expect: 1000
    }
}
