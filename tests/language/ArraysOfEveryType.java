// Array elements keep their width and sign.
public class ArraysOfEveryType {
    public static void main(String[] args) {
        byte[] bytes = {-128, 127};
        short[] shorts = {-1, 32767};
        char[] chars = {'\uFFFF', 'x'};
        long[] longs = {Long.MIN_VALUE, 1};
        float[] floats = {1.5f, 2};
        double[] doubles = {'a', 1L};
        boolean[] flags = {false, true,};
        System.out.println(bytes[0] + " " + ++bytes[1] + " " + shorts[0] + " " + ++shorts[1] + " " + +chars[0] + " " + ++chars[1]);
        // expect: -128 -128 -1 -32768 65535 y
        System.out.println(longs[0] + " " + floats[0] * floats[1] + " " + doubles[0] + " " + (flags[0] ^= flags[1]));
        // expect: -9223372036854775808 3.0 97.0 true
    }
}
