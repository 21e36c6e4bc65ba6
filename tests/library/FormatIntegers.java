// `printf` pads, signs and groups integers, in three bases.
public class FormatIntegers {
    public static void main(String[] args) {
        System.out.printf("[%d] [%5d] [%-5d] [%05d] [%+d] [% d] [%(d]%n", 42, 42, 42, -42, 42, 42, -42);
        // expect: [42] [   42] [42   ] [-0042] [+42] [ 42] [(42)]
        System.out.printf("[%,d] [%,12d] [%d]%n", -1234567, 1234567L, Long.MIN_VALUE);
        // expect: [-1,234,567] [   1,234,567] [-9223372036854775808]
        System.out.printf("[%x] [%X] [%08x] [%#x] [%o] [%x] [%x] [%02x]%n", 255, 255, 255, 255, 8, -1, -1L, (byte) -1);
        // expect: [ff] [FF] [000000ff] [0xff] [10] [ffffffff] [ffffffffffffffff] [ff]
    }
}
