// Long arithmetic wraps round in 64 bits, and an int product overflows before it is widened.
public class LongOverflowWraps {
    public static void main(String[] args) {
        long max = Long.MAX_VALUE, min = Long.MIN_VALUE, minusOne = -1;
        int million = 1_000_000;
        System.out.println(max + 1); // expect: -9223372036854775808
        System.out.println(max * 3); // expect: 9223372036854775805
        System.out.println(min / minusOne); // expect: -9223372036854775808
        System.out.println(min % minusOne); // expect: 0
        long late = million * million, early = (long) million * million;
        System.out.println(late + " " + early); // expect: -727379968 1000000000000
    }
}
