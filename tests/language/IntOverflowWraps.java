// Int arithmetic wraps round in 32 bits.
public class IntOverflowWraps {
    public static void main(String[] args) {
        int max = Integer.MAX_VALUE, min = Integer.MIN_VALUE;
        System.out.println(max + 1); // expect: -2147483648
        System.out.println(min - 1); // expect: 2147483647
        System.out.println(max * max); // expect: 1
        System.out.println(-min); // expect: -2147483648
        System.out.println(min / -1); // expect: -2147483648
        System.out.println(min % -1); // expect: 0
    }
}
